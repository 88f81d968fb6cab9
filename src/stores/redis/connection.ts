import { setTimeout as delay } from "node:timers/promises";
import { ClientClosedError, ClientOfflineError, ErrorReply } from "redis";
import {
  type Client,
  newClient,
  pingSubscribers,
  type RedisSettings,
  refuseClusterNode,
  sendToMasters,
  TIMEOUT_MS,
  withTimeout,
} from "./clients.ts";

export interface ConnectionEvents {
  /** New connections are in use, with no subscriptions yet. */
  renewed(): void;
  failed(error: unknown): void;
}

interface Clients {
  readonly commands: Client;
  readonly subscriber: Client;
}

const RETRY_MS = 250;
const SLOT_RETRY_MS = 50;
/** Redis's ways to say that this node is no longer the one to ask. */
const WRONG_NODE = /^(?:READONLY|MASTERDOWN|CLUSTERDOWN)|read.only replica/i;

/** Whether it is certain that a command which failed so has changed nothing. */
export function wasRefused(error: unknown): boolean {
  return error instanceof ErrorReply || error instanceof ClientOfflineError || error instanceof ClientClosedError;
}

/** While a slot moves to another node, a command on two of its keys is refused, and so can be sent again. */
async function untilSlotHasMoved<Reply>(send: () => Promise<Reply>): Promise<Reply> {
  for (let waited = 0; ; waited += SLOT_RETRY_MS) {
    try {
      return await send();
    } catch (error) {
      const isSlotMoving = error instanceof ErrorReply && error.message.startsWith("TRYAGAIN");
      if (!isSlotMoving || waited >= TIMEOUT_MS / 2) throw error;
      await delay(SLOT_RETRY_MS);
    }
  }
}

/**
 * The connections to one Redis or to a cluster. There is one cure for all that can go wrong with them, be it a lost
 * connection, a silent one, a demoted primary or a changed cluster: they are all made anew.
 */
export class RedisConnection {
  readonly #settings: RedisSettings;
  readonly #events: ConnectionEvents;
  readonly #closing = new AbortController();
  readonly #heartbeat = setInterval(() => this.#checkPulse(), TIMEOUT_MS);
  /** Every client that has yet to be closed. */
  readonly #open = new Set<Client>();
  #clients: Clients | undefined;
  #knownNodes: { host: string; port: number }[] = [];
  #renewing: Promise<void> | undefined;

  constructor(settings: RedisSettings, events: ConnectionEvents) {
    this.#settings = settings;
    this.#events = events;
  }

  /** Sends a command once. If its failure may lie in the connection, later commands get a new one. */
  async use<Reply>(which: keyof Clients, send: (client: Client) => Promise<Reply>): Promise<Reply> {
    const clients = this.#clients;
    if (!clients) throw new ClientOfflineError();
    try {
      // The library times a plain command. It does not time subscribing, or a cluster's connecting to another node.
      const isTimedByLibrary = which === "commands" && !this.#settings.cluster;
      if (isTimedByLibrary) return await send(clients[which]);
      return await withTimeout(untilSlotHasMoved(() => send(clients[which])));
    } catch (error) {
      this.#events.failed(error);
      const mayBeConnection = !(error instanceof ErrorReply) || WRONG_NODE.test(error.message);
      if (mayBeConnection) this.#distrust(clients);
      throw error;
    }
  }

  /** Resolves once there are new connections, however long that takes. */
  renew(): Promise<void> {
    this.#renewing ??= this.#connectUntilDone();
    return this.#renewing;
  }

  close(): void {
    clearInterval(this.#heartbeat);
    this.#closing.abort();
    this.#clients = undefined;
    this.#destroy([...this.#open]);
  }

  #distrust(clients: Clients): void {
    if (clients !== this.#clients) return;
    // The other nodes of a cluster may be well, so it stays in use until the new connections are there.
    if (!this.#settings.cluster) this.#replace(undefined);
    void this.renew();
  }

  async #connectUntilDone(): Promise<void> {
    const { signal } = this.#closing;
    while (!signal.aborted) {
      const isConnected = await this.#connect();
      if (isConnected) break;
      // Closing cuts the wait short.
      await delay(RETRY_MS, undefined, { signal }).catch(() => {});
    }
    // `renew` does nothing until this timer fires. While a node stays down, each request would otherwise connect anew.
    setTimeout(() => this.#allowNextRenewal(), RETRY_MS).unref();
  }

  #allowNextRenewal(): void {
    this.#renewing = undefined;
    const hasFailedMeanwhile = !this.#clients && !this.#closing.signal.aborted;
    if (hasFailedMeanwhile) void this.renew();
  }

  async #connect(): Promise<boolean> {
    const commands = newClient(this.#settings, this.#knownNodes);
    const subscriber = newClient(this.#settings, this.#knownNodes);
    const clients = { commands, subscriber };
    const onError = (error: unknown): void => {
      this.#events.failed(error);
      this.#distrust(clients);
    };
    for (const client of [commands, subscriber]) {
      this.#open.add(client);
      client.on("error", onError).on("node-error", onError);
    }
    try {
      await withTimeout(Promise.all([commands.connect(), subscriber.connect()]));
      if (!("masters" in commands)) await refuseClusterNode(commands);
      this.#closing.signal.throwIfAborted();
    } catch (error) {
      this.#events.failed(error);
      this.#destroy([commands, subscriber]);
      return false;
    }
    if ("masters" in commands) this.#knownNodes = commands.masters.map(({ host, port }) => ({ host, port }));
    this.#replace(clients);
    this.#events.renewed();
    return true;
  }

  /** The commands that are under way on the old connections get their time to finish. */
  #replace(clients: Clients | undefined): void {
    const old = this.#clients;
    this.#clients = clients;
    if (!old) return;
    this.#destroy([old.subscriber]);
    setTimeout(() => this.#destroy([old.commands]), TIMEOUT_MS).unref();
  }

  #destroy(clients: readonly Client[]): void {
    for (const client of clients) {
      const wasOurs = this.#open.delete(client);
      if (wasOurs && client.isOpen) client.destroy();
    }
  }

  /** TCP does not notice a peer that has vanished. The failures are reported by `use`. */
  #checkPulse(): void {
    void Promise.allSettled([
      this.use("commands", (client) => sendToMasters(client, ["PING"])),
      this.use("subscriber", pingSubscribers),
    ]);
  }
}
