import { setTimeout as delay } from "node:timers/promises";
import { createClient, createCluster, type RedisArgument, type RedisClientType, type RedisClusterType } from "redis";

export interface RedisSettings {
  readonly url: string;
  readonly cluster: boolean;
}

export interface ConnectionEvents {
  /** A connection was made, or made again. */
  ready(): void;
  failed(error: unknown): void;
}

export type CommandOptions = NonNullable<Parameters<RedisClientType["sendCommand"]>[1]>;

export const TIMEOUT_MS = 2000;
const RECONNECT_MS = 250;

// A command must fail rather than wait for a connection, and must time out even after it was sent.
const COMMAND_OPTIONS = { timeout: TIMEOUT_MS, rejectInFlight: true };
const CLIENT_OPTIONS = { disableOfflineQueue: true, pingInterval: TIMEOUT_MS };
const SOCKET_OPTIONS = {
  connectTimeout: TIMEOUT_MS,
  socketTimeout: 3 * TIMEOUT_MS,
  reconnectStrategy: (): number => RECONNECT_MS,
};

/** One Redis or a cluster behind one face. It keeps trying to connect until it is closed. */
export class RedisConnection {
  readonly #client: RedisClientType | RedisClusterType;
  readonly #events: ConnectionEvents;
  #isClosed = false;

  constructor({ url, cluster }: RedisSettings, events: ConnectionEvents) {
    this.#events = events;
    this.#client = cluster ? clusterAt(url) : clientAt(url);
    this.#client.on("error", events.failed).on("node-error", events.failed);
    this.#client.on("ready", events.ready).on("node-ready", events.ready);
  }

  async connect(): Promise<void> {
    // A single client retries by itself, but a cluster gives up on a root node that it cannot reach.
    while (!this.#isClosed) {
      try {
        await this.#client.connect();
        return;
      } catch (error) {
        this.#events.failed(error);
        await delay(RECONNECT_MS, undefined, { ref: false });
      }
    }
  }

  send<Reply>(key: string, command: RedisArgument[], options?: CommandOptions): Promise<Reply> {
    const client = this.#client;
    return "masters" in client
      ? client.sendCommand(key, false, command, options)
      : client.sendCommand(command, options);
  }

  /** Sends a command to every node that holds games. */
  async sendToAll(command: RedisArgument[]): Promise<void> {
    const client = this.#client;
    if (!client.isReady) throw new Error("Not connected.");
    const nodes =
      "masters" in client ? await Promise.all(client.masters.map((node) => client.nodeClient(node))) : [client];
    await Promise.all(nodes.map((node) => node.sendCommand(command, COMMAND_OPTIONS)));
  }

  /** Drops the connection that serves a key. After a timeout it may be dead, and its queue only grows. */
  async reconnect(key: string): Promise<void> {
    const client = this.#client;
    const node = "masters" in client ? await client.getNodeClientForKey(key) : client;
    if (this.#isClosed || !node.isReady) return;
    node.destroy();
    await node.connect();
  }

  subscribe(channel: string, listener: (message: string) => void): Promise<void> {
    return this.#client.sSubscribe(channel, listener);
  }

  unsubscribe(channel: string, listener: (message: string) => void): Promise<void> {
    return this.#client.sUnsubscribe(channel, listener);
  }

  close(): void {
    this.#isClosed = true;
    if (this.#client.isOpen) this.#client.destroy();
  }
}

function clientAt(url: string): RedisClientType {
  return createClient({ ...CLIENT_OPTIONS, url, socket: SOCKET_OPTIONS, commandOptions: COMMAND_OPTIONS });
}

/** The nodes that a cluster names later get the credentials and the TLS of the URL. */
function clusterAt(url: string): RedisClusterType {
  const { username, password, protocol } = new URL(url);
  return createCluster({
    rootNodes: [{ url }],
    commandOptions: COMMAND_OPTIONS,
    defaults: {
      ...CLIENT_OPTIONS,
      username: decodeURIComponent(username) || undefined,
      password: decodeURIComponent(password) || undefined,
      socket: protocol === "rediss:" ? { ...SOCKET_OPTIONS, tls: true } : SOCKET_OPTIONS,
    },
  });
}
