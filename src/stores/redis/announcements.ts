import type { StoreListener } from "../../games/store.ts";
import { decodeHead } from "../head.ts";
import type { RedisConnection } from "./connection.ts";
import { keysOf } from "./scripts.ts";

interface Subscription {
  readonly listeners: Set<StoreListener>;
  readonly hear: (head: string) => void;
  isReady?: Promise<void>;
}

/** One subscription for each game that is watched on this server. */
export class Announcements {
  readonly #connection: RedisConnection;
  readonly #subscriptions = new Map<string, Subscription>();

  constructor(connection: RedisConnection) {
    this.#connection = connection;
  }

  async listen(id: string, listener: StoreListener): Promise<() => void> {
    const channel = keysOf(id).head;
    const subscription = this.#subscriptions.get(channel) ?? newSubscription();
    this.#subscriptions.set(channel, subscription);
    subscription.listeners.add(listener);
    subscription.isReady ??= this.#subscribe(channel, subscription);
    await subscription.isReady;
    return () => {
      const wasListening = subscription.listeners.delete(listener);
      if (!wasListening || subscription.listeners.size > 0) return;
      this.#subscriptions.delete(channel);
      this.#connection.use("subscriber", (client) => client.sUnsubscribe(channel, subscription.hear)).catch(() => {});
    };
  }

  /** Subscribes again on new connections. What was announced in between is lost, so the listeners must look. */
  renew(): void {
    for (const [channel, subscription] of this.#subscriptions) {
      subscription.isReady = this.#subscribe(channel, subscription).then(() => {
        for (const listener of subscription.listeners) listener.stale();
      });
    }
  }

  /** Without its subscription a watcher is only slower, since it also looks for itself. */
  #subscribe(channel: string, { hear }: Subscription): Promise<void> {
    return this.#connection.use("subscriber", (client) => client.sSubscribe(channel, hear)).catch(() => {});
  }
}

function newSubscription(): Subscription {
  const listeners = new Set<StoreListener>();
  function hear(head: string): void {
    try {
      const game = decodeHead(head);
      for (const listener of listeners) listener.changed(game);
    } catch {
      // A deletion is announced with no head.
      for (const listener of listeners) listener.stale();
    }
  }
  return { listeners, hear };
}
