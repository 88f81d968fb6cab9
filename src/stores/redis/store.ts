import pLimit from "p-limit";
import { ErrorReply, RESP_TYPES } from "redis";
import { ServerError } from "../../errors.ts";
import type { Store } from "../../exams/store.ts";
import type { Game } from "../../games/game.ts";
import { ENTRY_BYTES } from "../../games/history.ts";
import {
  type Change,
  type Changed,
  type HistorySlice,
  type StoreListener,
  type StoreLog,
  WriteConflict,
} from "../../games/store.ts";
import { MAX_LIST_MOVES } from "../../puzzle/limits.ts";
import { decodeHead, encodeHead } from "../head.ts";
import { Announcements } from "./announcements.ts";
import {
  type Client,
  checkCluster,
  type NodeClient,
  type RedisSettings,
  sendToMasters,
  withTimeout,
} from "./clients.ts";
import { RedisConnection, wasRefused } from "./connection.ts";
import { RedisExams, SEND_AGAIN } from "./exams.ts";
import { PIECE_ENTRIES, type Piece, type ReadPiece, readInPieces } from "./history.ts";
import { CAN_WRITE, HISTORY_LOST, keysOf, WRITTEN } from "./scripts.ts";

const REPEAT_LOG_MS = 10_000;
const MAX_LAST_SEEN = 16_384;
const FROM_FIRST_KEY = /hanoi:\{.*/s;

const NOT_CHANGED = "Nothing was changed. Try again in a moment.";
const UNKNOWN_OUTCOME =
  "The change may or may not have been made. To find out, read the game and look at its version, or send the " +
  "change again with ?version= set to the version that you last saw, which cannot apply it twice.";

/** A game, and its head exactly as Redis holds it. */
interface Seen {
  readonly game: Game;
  readonly head: string;
}

/** Changes a game here, and writes it back if nobody else has written since. */
export class RedisStore implements Store {
  readonly kind = "redis";
  readonly exams = new RedisExams(this.#send.bind(this), (game) => this.create(game));
  readonly #connection: RedisConnection;
  readonly #announcements: Announcements;
  /** A change starts from the game that this server saw last. That is only a guess, but a right one saves a read. */
  readonly #lastSeen = new Map<string, Seen>();
  /** Long reads take turns, so that only one of their pieces is ever ahead of a player's move. */
  readonly #onePieceAtATime = pLimit(1);
  readonly #log: StoreLog;
  #quietUntil = 0;

  private constructor(settings: RedisSettings, log: StoreLog) {
    this.#log = log;
    this.#connection = new RedisConnection(settings, {
      failed: (error) => this.#report(error),
      renewed: () => {
        // While one node of a cluster is down, the connections are renewed several times a second.
        const isRepeat = settings.cluster && Date.now() < this.#quietUntil;
        if (!isRepeat) log.info("Connected to Redis");
        this.#announcements.renew();
      },
    });
    this.#announcements = new Announcements(this.#connection);
  }

  /** Waits a moment for Redis, but starts without it: until it answers, requests get 503. */
  static async open(settings: RedisSettings, log: StoreLog): Promise<RedisStore> {
    const store = new RedisStore(settings, log);
    await withTimeout(store.#connection.renew()).catch(() => {});
    return store;
  }

  /** A game that has this id already is left as it is. Only a sitting that is asked for twice meets one. */
  async create(game: Game): Promise<void> {
    const head = encodeHead(game);
    const expiration = { type: "PXAT", value: game.progress.expiresAt } as const;
    const options = { condition: "NX", expiration } as const;
    const isCreated = await this.#send((client) => client.set(keysOf(game.terms.id).head, head, options), SEND_AGAIN);
    if (isCreated) this.#remember({ game, head });
  }

  async read(id: string): Promise<Game | undefined> {
    return (await this.#load(id))?.game;
  }

  async update<Result extends Changed>(id: string, change: Change<Result>): Promise<Result | undefined> {
    const guess = this.#lastSeen.get(id);
    const seen = guess ?? (await this.#load(id));
    if (!seen) return undefined;
    let changed: Result;
    try {
      changed = await change(seen.game);
    } catch (refusal) {
      // A refusal that rests on a guess stands only if the guess was right.
      if (guess && !(await this.#isCurrent(guess))) throw new WriteConflict();
      throw refusal;
    }
    const { game, entries } = changed;
    const head = encodeHead(game);
    const { moveCount, expiresAt } = game.progress;
    const offset = moveCount * ENTRY_BYTES - entries.length;
    await this.#write(id, (client) =>
      client.commitGame(id, seen.head, head, String(expiresAt), String(offset), entries),
    );
    this.#remember({ game, head });
    return changed;
  }

  history(id: string, start: number, end: number): Promise<HistorySlice | undefined> {
    const readAtOnce: ReadPiece = (from, to) => this.#readPiece(id, from, to);
    const readInTurn: ReadPiece = (from, to) => this.#onePieceAtATime(readAtOnce, from, to);
    const isLong = end - start > PIECE_ENTRIES;
    return readInPieces(isLong ? readInTurn : readAtOnce, start, end);
  }

  async delete({ terms: { id }, progress }: Game): Promise<void> {
    const seen = this.#lastSeen.get(id);
    if (seen?.game.progress.version !== progress.version) throw new WriteConflict();
    await this.#write(id, (client) => client.deleteGame(id, seen.head));
    this.#lastSeen.delete(id);
  }

  listen(id: string, listener: StoreListener): Promise<() => void> {
    return this.#announcements.listen(id, listener);
  }

  check(): Promise<void> {
    return this.#send(async (client) => {
      await Promise.all([sendToMasters(client, ["EVAL", CAN_WRITE, "0"]), checkCluster(client)]);
    });
  }

  async close(): Promise<void> {
    this.#quietUntil = Number.POSITIVE_INFINITY;
    this.#connection.close();
  }

  async #load(id: string): Promise<Seen | undefined> {
    return this.#noteHead(id, await this.#send((client) => client.get(keysOf(id).head)));
  }

  async #isCurrent({ game, head }: Seen): Promise<boolean> {
    const current = await this.#load(game.terms.id);
    return current?.head === head;
  }

  async #readPiece(id: string, start: number, end: number): Promise<Piece | undefined> {
    const byteAt = (index: number): number => Math.min(index, MAX_LIST_MOVES) * ENTRY_BYTES;
    // GETRANGE includes its last byte, and would count a -1 from the end.
    const lastByte = Math.max(0, byteAt(end) - 1);
    const range = [byteAt(start), lastByte, ENTRY_BYTES - 1].map(String);
    const read = (client: Client): Promise<unknown> =>
      (client as NodeClient).withTypeMapping({ [RESP_TYPES.BLOB_STRING]: Buffer }).readHistory(id, ...range);
    const [head, entries, firstEntry] = (await this.#send(read)) as Buffer[];
    if (!head || !entries || !firstEntry) return undefined;
    const game = decodeHead(head.toString());
    const expectedMoves = Math.min(end, game.progress.moveCount) - start;
    const isTooShort = entries.length < expectedMoves * ENTRY_BYTES;
    // An entry starts with its disk, which is never 0. Zeros are what Redis pads a missing history with.
    const isPadding = entries[0] === 0;
    if (expectedMoves > 0 && (isTooShort || isPadding)) throw this.#historyLost();
    return { game, entries, firstEntry };
  }

  async #write(id: string, script: (client: Client) => Promise<unknown>): Promise<void> {
    const outcome = await this.#send(script, UNKNOWN_OUTCOME);
    if (outcome === WRITTEN) return;
    if (outcome === HISTORY_LOST) throw this.#historyLost();
    this.#noteHead(id, outcome as string);
    throw new WriteConflict();
  }

  /** `ifLost` is the advice for when no answer comes. */
  #send<Reply>(command: (client: Client) => Promise<Reply>, ifLost: string = NOT_CHANGED): Promise<Reply> {
    return this.#connection.use("commands", command).catch((error) => {
      const isFull = error instanceof ErrorReply && error.message.startsWith("OOM");
      const cause = isFull ? "The store is out of memory." : "The store is not available.";
      const advice = wasRefused(error) ? NOT_CHANGED : ifLost;
      throw new ServerError("store-unavailable", `${cause} ${advice}`);
    });
  }

  /** Takes a head that Redis has just given us. It is empty or null if the game is gone. */
  #noteHead(id: string, head: string | null): Seen | undefined {
    const known = this.#lastSeen.get(id);
    if (known?.head === head) return known;
    if (head) return this.#remember({ game: decodeHead(head), head });
    this.#lastSeen.delete(id);
    return undefined;
  }

  #remember(seen: Seen): Seen {
    if (this.#lastSeen.size >= MAX_LAST_SEEN) this.#lastSeen.clear();
    this.#lastSeen.set(seen.game.terms.id, seen);
    return seen;
  }

  #historyLost(): ServerError {
    this.#log.error("Redis has lost the history of a game. Is its maxmemory-policy noeviction?");
    return new ServerError("history-lost", "The store has lost this game's moves. Reset the game, or start another.");
  }

  /** It logs only the message, up to its first key. An error's other fields can hold the URL, and a key holds a game's id. */
  #report(error: unknown): void {
    if (Date.now() < this.#quietUntil) return;
    this.#quietUntil = Date.now() + REPEAT_LOG_MS;
    const { message, name } = error as Error;
    this.#log.error(`Redis: ${(message || name).replace(FROM_FIRST_KEY, "…")}`);
  }
}
