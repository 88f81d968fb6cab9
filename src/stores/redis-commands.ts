import { ClientOfflineError, ErrorReply, RESP_TYPES, type RedisArgument, TimeoutReadError } from "redis";
import { HanoiError } from "../puzzle/error.ts";
import type { CommandOptions, RedisConnection } from "./redis-connection.ts";
import { keysOf } from "./redis-format.ts";
import { CAN_WRITE, type Script } from "./redis-scripts.ts";

const AS_BYTES: CommandOptions = { typeMapping: { [RESP_TYPES.BLOB_STRING]: Buffer } };

const NOT_CHANGED = "Nothing was changed. Try again in a moment.";
const UNKNOWN_OUTCOME =
  "The change may or may not have been made. To find out, read the game and look at its version, or send the " +
  "change again with ?version= set to the version that you last saw, which cannot apply it twice.";

/** Commands on one game. Each is sent once, and any failure becomes `store-unavailable`. */
export class RedisCommands {
  readonly #connection: RedisConnection;
  readonly #report: (error: unknown) => void;

  constructor(connection: RedisConnection, report: (error: unknown) => void) {
    this.#connection = connection;
    this.#report = report;
  }

  onHead<Reply>(id: string, name: string, ...values: string[]): Promise<Reply> {
    const [key] = keysOf(id);
    return this.#connection
      .send<Reply>(key, [name, key, ...values])
      .catch((error) => this.#fail(error, NOT_CHANGED, id));
  }

  readBytes(script: Script, id: string, values: string[]): Promise<Buffer[]> {
    return this.#run<Buffer[]>(script, id, values, AS_BYTES).catch((error) => this.#fail(error, NOT_CHANGED, id));
  }

  /** Resolves to 1 if the script wrote, and else to the head that it found. */
  write(script: Script, id: string, values: RedisArgument[]): Promise<1 | string> {
    return this.#run<1 | string>(script, id, values).catch((error) => {
      const wasRefused = error instanceof ErrorReply || error instanceof ClientOfflineError;
      return this.#fail(error, wasRefused ? NOT_CHANGED : UNKNOWN_OUTCOME, id);
    });
  }

  check(): Promise<void> {
    return this.#connection.sendToAll(["EVAL", CAN_WRITE, "0"]).catch((error) => this.#fail(error, NOT_CHANGED));
  }

  async #run<Reply>(script: Script, id: string, values: RedisArgument[], options?: CommandOptions): Promise<Reply> {
    const keys = keysOf(id);
    try {
      return await this.#connection.send(keys[0], ["EVALSHA", script.sha, "2", ...keys, ...values], options);
    } catch (error) {
      if (!(error instanceof ErrorReply && error.message.startsWith("NOSCRIPT"))) throw error;
      return this.#connection.send(keys[0], ["EVAL", script.source, "2", ...keys, ...values], options);
    }
  }

  #fail(error: unknown, advice: string, id?: string): never {
    this.#report(error);
    if (id !== undefined && error instanceof TimeoutReadError)
      this.#connection.reconnect(keysOf(id)[0]).catch(this.#report);
    const isFull = error instanceof ErrorReply && error.message.startsWith("OOM");
    throw new HanoiError(
      "store-unavailable",
      `The store ${isFull ? "is out of memory" : "is not available"}. ${advice}`,
    );
  }
}
