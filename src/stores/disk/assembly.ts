import { groupBy } from "../../common/lists.ts";
import { detach } from "../../common/memoize.ts";
import type { Game } from "../../games/game.ts";
import { type Contents, isOrphan } from "../memory/contents.ts";
import { examIn, examMadeFrom } from "./exam-records.ts";
import { decodeGame } from "./game-records.ts";
import { gameKey, idIn, type KeyKind, kindOf, pageKey } from "./keys.ts";
import { isWhole, type StoredRecord } from "./records.ts";

/** Puts games and exams together from their records, which may be damaged, and may include older versions. */
export class Assembly implements Contents {
  readonly games: Contents["games"] = new Map();
  readonly exams: Contents["exams"] = new Map();
  /** The ids and codes that have a tombstone. */
  readonly deleted = new Set<string>();
  /** The codes of the exams that lack one of their two records, or both. */
  readonly examsToSave = new Set<string>();
  /** How many games and exams could not be put together. */
  lostCount = 0;
  /** The highest `order` of a whole record. */
  lastOrder = 0;

  /** It may be called many times, but all the records of one game or exam must come in the same call. */
  add(records: readonly StoredRecord[]): void {
    const newestFirst = records.toSorted((one, other) => other.order - one.order);
    this.lastOrder = Math.max(this.lastOrder, newestFirst.find(isWhole)?.order ?? 0);
    for (const [id, recordsOfId] of groupBy(newestFirst, ({ key }) => idIn(key))) {
      const kinds = new Set(recordsOfId.map(({ key }) => kindOf(key)));
      if (kinds.has("gone")) this.deleted.add(detach(id));
      else if (kinds.has("game")) this.#addGame(id, recordsOfId);
      else if (kinds.has("exam") || kinds.has("spare")) this.#addExam(recordsOfId, kinds);
    }
  }

  /**
   * Makes a stand-in for each exam whose records are lost but whose sittings are not, and returns how many it made.
   * Call it after the last `add`.
   */
  addStandInsForLostExams(): number {
    const games = Array.from(this.games.values(), ({ game }) => game);
    const sittingsOfLostExams = games.filter((game) => this.#hasLostItsExam(game));
    const sittingsByCode = groupBy(sittingsOfLostExams, examCodeOf);
    for (const [code, sittings] of sittingsByCode) {
      this.exams.set(code, examMadeFrom(code, sittings));
      this.examsToSave.add(code);
    }
    return sittingsByCode.size;
  }

  #hasLostItsExam(game: Game): boolean {
    return isOrphan(this, game) && !this.deleted.has(examCodeOf(game));
  }

  /** Takes the newest version of the game that matches its pages. The records must be sorted newest first. */
  #addGame(id: string, records: readonly StoredRecord[]): void {
    const versionsByKey = groupBy(records, ({ key }) => key);
    const wholeVersions = versionsByKey.get(gameKey(id))?.filter(isWhole) ?? [];
    // A damaged record proves that the game has changed since any older version, so we do not pass one off as current.
    const orderOfNewestDamage = records.find((record) => !isWhole(record))?.order ?? 0;
    const candidates = wholeVersions.filter(({ order }) => order >= orderOfNewestDamage);

    // The newest candidate nearly always fits. If a whole file is missing, it may lack pages, and an older one is tried.
    for (const { order, value } of candidates) {
      const pageAtThatTime = (page: number): string | undefined =>
        versionsByKey.get(pageKey(id, page))?.find((version) => version.order <= order)?.value;
      const held = decodeGame(value, pageAtThatTime);
      if (!held) continue;
      // `id` is a slice of its record's text, and as a key it would keep all of that text in memory.
      this.games.set(held.game.terms.id, held);
      return;
    }
    this.lostCount++;
  }

  #addExam(records: readonly StoredRecord[], kinds: ReadonlySet<KeyKind | undefined>): void {
    const exam = examIn(records);
    if (!exam) {
      this.lostCount++;
      return;
    }
    this.exams.set(exam.code, exam);
    const isSavedTwice = kinds.has("exam") && kinds.has("spare");
    if (!isSavedTwice) this.examsToSave.add(exam.code);
  }
}

/** The game must be a sitting. */
function examCodeOf(game: Game): string {
  return game.terms.sitting?.code as string;
}
