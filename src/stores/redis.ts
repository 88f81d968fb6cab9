import { setTimeout as delay } from "node:timers/promises";
import { ClientOfflineError, ErrorReply, RESP_TYPES, type RedisArgument, TimeoutReadError } from "redis";
import { Game, type GameState } from "../games/game.ts";
import { ENTRY_BYTES } from "../games/history.ts";
import { type Change, type GameStore, type HistorySlice, Overtaken, type StoreListener } from "../games/store.ts";
import { HanoiError } from "../puzzle/error.ts";
import { MAX_LIST_MOVES } from "../puzzle/limits.ts";
import { type CommandOptions, RedisConnection, type RedisSettings, TIMEOUT_MS } from "./redis-connection.ts";
import { decodeHead, encodeHead, keysOf } from "./redis-format.ts";
import { CAN_WRITE, COMMIT, DELETE, READ_HISTORY, type Script } from "./redis-scripts.ts";

export interface StoreLog {
  info(message: string): void;
  error(message: string): void;
}

const AS_BYTES: CommandOptions = { typeMapping: { [RESP_TYPES.BLOB_STRING]: Buffer } };
const REPEAT_LOG_MS = 10_000;

/** Loads a game's head, changes it here, and writes it back if nobody else has written since. */
export class RedisStore implements GameStore {
  readonly kind = "redis";
  readonly #commands: RedisConnection;
  readonly #announcements: RedisConnection;
  readonly #listeners = new Set<StoreListener>();
  readonly #log: StoreLog;
  #quietUntil = 0;

  private constructor(settings: RedisSettings, log: StoreLog) {
    this.#log = log;
    const failed = (error: unknown): void => this.#report(error);
    this.#commands = new RedisConnection(settings, { failed, ready: () => log.info("Connected to Redis") });
    this.#announcements = new RedisConnection(settings, {
      failed,
      ready: () => {
        for (const listener of this.#listeners) listener.stale();
      },
    });
  }

  /** Waits a moment for Redis, but starts without it: until it answers, requests get 503. */
  static async open(settings: RedisSettings, log: StoreLog): Promise<RedisStore> {
    const store = new RedisStore(settings, log);
    await waitBriefly(Promise.all([store.#commands.connect(), store.#announcements.connect()]));
    return store;
  }

  async create(game: Game): Promise<void> {
    await this.#onHead(game.id, "SET", encodeHead(game.state()), "PXAT", String(game.expiresAt));
  }

  async read(id: string): Promise<GameState | undefined> {
    const head = await this.#onHead<string | null>(id, "GET");
    return head === null ? undefined : decodeHead(head);
  }

  async update(id: string, change: Change): Promise<GameState | undefined> {
    const before = await this.read(id);
    if (!before) return undefined;
    const game = Game.from(before);
    const entries = change(game, Number.POSITIVE_INFINITY);
    const state = game.state();
    const offset = String(state.moveCount * ENTRY_BYTES - entries.length);
    await this.#write(COMMIT, id, before.version, [encodeHead(state), String(state.expiresAt), offset, entries]);
    return state;
  }

  async history(id: string, start: number, end: number): Promise<HistorySlice | undefined> {
    const [first, last] = [start, Math.max(1, end)].map((index) => Math.min(index, MAX_LIST_MOVES) * ENTRY_BYTES);
    const range = [String(first), String((last as number) - 1)];
    const [head, bytes] = await this.#run<Buffer[]>(READ_HISTORY, id, range, AS_BYTES).catch((error) => {
      throw this.#unavailable(error, id);
    });
    if (!head || !bytes) return undefined;
    const state = decodeHead(head.toString());
    // Undone moves stay in the string until they are overwritten.
    return { state, entries: bytes.subarray(0, Math.max(0, Math.min(end, state.moveCount) - start) * ENTRY_BYTES) };
  }

  delete(id: string, version: number): Promise<void> {
    return this.#write(DELETE, id, version, []);
  }

  async listen(id: string, listener: StoreListener): Promise<() => void> {
    const [channel] = keysOf(id);
    const report = (error: unknown): void => this.#report(error);
    const hear = (head: string): void => {
      try {
        listener.changed(decodeHead(head));
      } catch {
        // A deletion is announced with no head.
        listener.stale();
      }
    };
    this.#listeners.add(listener);
    // Without a subscription a watcher is only slower, since it also looks for itself.
    const subscribed = this.#announcements.subscribe(channel, hear).catch(report);
    await waitBriefly(subscribed);
    return () => {
      this.#listeners.delete(listener);
      subscribed.then(() => this.#announcements.unsubscribe(channel, hear)).catch(report);
    };
  }

  async check(): Promise<void> {
    await this.#commands.sendToAll(["EVAL", CAN_WRITE, "0"]).catch((error) => {
      throw this.#unavailable(error);
    });
  }

  close(): void {
    this.#quietUntil = Number.POSITIVE_INFINITY;
    this.#commands.close();
    this.#announcements.close();
  }

  async #onHead<Reply>(id: string, name: string, ...values: string[]): Promise<Reply> {
    const [key] = keysOf(id);
    try {
      return await this.#commands.send<Reply>(key, [name, key, ...values]);
    } catch (error) {
      throw this.#unavailable(error, id);
    }
  }

  async #run<Reply>(script: Script, id: string, values: RedisArgument[], options?: CommandOptions): Promise<Reply> {
    const keys = keysOf(id);
    try {
      return await this.#commands.send(keys[0], ["EVALSHA", script.sha, "2", ...keys, ...values], options);
    } catch (error) {
      if (!(error instanceof ErrorReply && error.message.startsWith("NOSCRIPT"))) throw error;
      return this.#commands.send(keys[0], ["EVAL", script.source, "2", ...keys, ...values], options);
    }
  }

  async #write(script: Script, id: string, version: number, values: RedisArgument[]): Promise<void> {
    let written: number;
    try {
      written = await this.#run(script, id, [String(version), ...values]);
    } catch (error) {
      const wasRefused = error instanceof ErrorReply || error instanceof ClientOfflineError;
      throw this.#unavailable(error, id, wasRefused ? undefined : unknownOutcome(version));
    }
    if (!written) throw new Overtaken();
  }

  #unavailable(error: unknown, id?: string, advice = "Nothing was changed. Try again in a moment."): HanoiError {
    this.#report(error);
    if (id !== undefined && error instanceof TimeoutReadError) {
      this.#commands.reconnect(keysOf(id)[0]).catch((cause) => this.#report(cause));
    }
    const isFull = error instanceof ErrorReply && error.message.startsWith("OOM");
    return new HanoiError(
      "store-unavailable",
      `The store ${isFull ? "is out of memory" : "is not available"}. ${advice}`,
    );
  }

  /** Only the message, and without keys: an error's other fields can hold the URL, and a key holds a game's id. */
  #report(error: unknown): void {
    if (Date.now() < this.#quietUntil) return;
    this.#quietUntil = Date.now() + REPEAT_LOG_MS;
    const { message, name } = error as Error;
    this.#log.error(`Redis: ${(message || name).replace(/hanoi:\{.*/s, "…")}`);
  }
}

function unknownOutcome(version: number): string {
  return (
    `The change may or may not have been made. To find out, send it again with ?version=${version}: ` +
    "that cannot apply it twice, and a version conflict shows the game as it stands."
  );
}

async function waitBriefly(work: Promise<unknown>): Promise<void> {
  await Promise.race([work, delay(TIMEOUT_MS, undefined, { ref: false })]);
}
