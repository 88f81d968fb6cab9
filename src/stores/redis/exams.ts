import { inGroups } from "../../common/slices.ts";
import { type Exam, maxAttempts } from "../../exams/exam.ts";
import type { Enrolment, ExamStore } from "../../exams/store.ts";
import type { Game, Sitting } from "../../games/game.ts";
import { decodeExam, decodeHead, encodeExam } from "../head.ts";
import type { Client } from "./clients.ts";
import { keysOf, keysOfExam } from "./scripts.ts";

/** `ifLost` is the advice for when no answer comes. */
type Send = <Reply>(command: (client: Client) => Promise<Reply>, ifLost?: string) => Promise<Reply>;

export const SEND_AGAIN = "It may or may not have been done. Send the request again.";

/** An exam is its record and a list of its sittings' ids. Its sittings lie in other slots of a cluster, as any games do. */
export class RedisExams implements ExamStore {
  readonly #send: Send;
  readonly #createGame: (game: Game) => Promise<void>;

  constructor(send: Send, createGame: (game: Game) => Promise<void>) {
    this.#send = send;
    this.#createGame = createGame;
  }

  async create(exam: Exam): Promise<void> {
    const expiration = { type: "PXAT", value: exam.expiresAt } as const;
    await this.#send((client) => client.set(keysOfExam(exam.code).exam, encodeExam(exam), { expiration }), SEND_AGAIN);
  }

  async read(code: string): Promise<Exam | undefined> {
    const record = await this.#send((client) => client.get(keysOfExam(code).exam));
    return record ? decodeExam(record) : undefined;
  }

  /** The game is created before it is listed. So every id in the list has a game, which a closing can then end. */
  async enrol(game: Game): Promise<Enrolment> {
    const { id } = game.terms;
    const { code, puzzleNumber, puzzleCount } = game.terms.sitting as Sitting;
    const numbers = [puzzleNumber, maxAttempts(puzzleCount), game.progress.expiresAt].map(String);
    await this.#createGame(game);
    const enrolment = await this.#send((client) => client.enrol(code, id, ...numbers), SEND_AGAIN);
    const isListed = enrolment === "enrolled" || enrolment === "enrolled-before";
    if (!isListed) await this.#send((client) => client.del(keysOf(id).head)).catch(() => {});
    return enrolment as Enrolment;
  }

  countSittings(code: string): Promise<number> {
    return this.#send((client) => client.lLen(keysOfExam(code).sittings));
  }

  async sittingsOf(code: string): Promise<Game[]> {
    const games = await inGroups(await this.#idsOf(code), async (id) => {
      const head = await this.#send((client) => client.get(keysOf(id).head));
      return head ? [decodeHead(head)] : [];
    });
    return games.flat();
  }

  async close(exam: Exam): Promise<void> {
    const options = { condition: "XX", expiration: "KEEPTTL" } as const;
    await this.#send((client) => client.set(keysOfExam(exam.code).exam, encodeExam(exam), options), SEND_AGAIN);
  }

  /** It needs only DEL, which a full Redis allows. */
  async delete(code: string): Promise<boolean> {
    const deletedKeys = await this.#send((client) => client.del(keysOfExam(code).exam), SEND_AGAIN);
    // What this fails to remove expires with the exam, or goes when the request is sent again.
    await this.#removeSittings(code).catch(() => {});
    return deletedKeys > 0;
  }

  async #removeSittings(code: string): Promise<void> {
    await inGroups(await this.#idsOf(code), (id) => this.#send((client) => client.dropGame(id)));
    const { sittings, laterSittings } = keysOfExam(code);
    await this.#send((client) => client.del([sittings, laterSittings]));
  }

  #idsOf(code: string): Promise<string[]> {
    return this.#send((client) => client.lRange(keysOfExam(code).sittings, 0, -1));
  }
}
