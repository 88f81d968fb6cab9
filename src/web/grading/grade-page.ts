import { ApiError } from "../../client/api.ts";
import { type Grading, gradeAnswer } from "../../client/grading.ts";
import { framesOfVerdict } from "../../client/replay.ts";
import { readTowers } from "../../client/typed-towers.ts";
import type { ErrorFacts } from "../../puzzle/error.ts";
import { isSolved } from "../../puzzle/grade.ts";
import { MAX_GAME_DISKS } from "../../puzzle/limits.ts";
import { PEGS } from "../../puzzle/peg.ts";
import { counted } from "../../render/status.ts";
import { describeVerdict } from "../../render/verdict.ts";
import { api } from "../address.ts";
import { byId, fieldsOf, setText } from "../dom.ts";
import { adviceInPlainWords, inPlainWords, verdictInPlainWords } from "../plain-words.ts";
import { ReplayView } from "../replay-view.ts";
import { textOfOnlyFile } from "./files.ts";
import { headlineOf } from "./headline.ts";
import { Lines } from "./lines.ts";

interface LineRange {
  readonly first: number;
  readonly last: number;
}

interface Graded {
  readonly kind: "graded";
  readonly grading: Grading;
  readonly lines: Lines;
  /** The lines that were graded, if not all were. */
  readonly range: LineRange | undefined;
}

/** The page is drawn from this alone. Any edit takes it back to "editing", so no verdict stands beside another text. */
type State = { readonly kind: "editing" | "grading" } | { readonly kind: "failed"; readonly error: unknown } | Graded;

/** A next step that a verdict suggests. */
interface Offer {
  readonly label: string;
  take(): void;
}

export class GradePage {
  readonly #form = byId("form") as HTMLFormElement;
  readonly #answer = byId("answer") as HTMLTextAreaElement;
  readonly #replay = new ReplayView(({ line }) => this.#state.kind === "graded" && this.#state.lines.pointAt(line));
  #state: State = { kind: "editing" };

  /** Call this when the text or a field has changed. */
  edited(): void {
    this.#show({ kind: "editing" });
  }

  async gradeText(text: string): Promise<void> {
    this.#answer.value = text;
    await this.grade();
  }

  async gradeFiles(files: readonly File[]): Promise<void> {
    try {
      await this.gradeText(await textOfOnlyFile(files));
    } catch (error) {
      this.#show({ kind: "failed", error });
    }
  }

  async grade(range?: LineRange): Promise<void> {
    const waiting: State = { kind: "grading" };
    const text = this.#answer.value;
    this.#show(waiting);
    try {
      const grading = await gradeAnswer(api, range ? onlyLines(text, range) : text, queryOf(this.#form));
      // After an edit, or another grading, this verdict is no longer wanted.
      if (this.#state !== waiting) return;
      this.#show({ kind: "graded", grading, lines: new Lines(text, grading.verdict), range });
    } catch (error) {
      if (this.#state === waiting) this.#show({ kind: "failed", error });
    }
  }

  #show(state: State): void {
    this.#state = state;
    byId("outcome").hidden = state.kind !== "graded";
    byId("notice").dataset.tone = state.kind === "failed" ? "bad" : "plain";
    if (state.kind === "failed") drawFailure(state.error);
    else setText("notice", state.kind === "grading" ? "Grading…" : "");
    if (state.kind === "graded") this.#drawVerdict(state);
  }

  #drawVerdict({ grading, lines, range }: Graded): void {
    const verdict = verdictInPlainWords(grading.verdict);
    const extent = range ? ` Only lines ${range.first} to ${range.last} were graded.` : "";
    setText("verdict", headlineOf(grading) + extent);
    byId("verdict").dataset.tone = isSolved(verdict) ? "good" : "bad";
    const [, ...details] = describeVerdict({ ...verdict, moves: [] }).split("\n");
    setText("details", details.join("\n"));
    unfoldFieldsFor(verdict.error ?? {});

    const offer = this.#offerAfter(grading);
    byId("offer").hidden = !offer;
    byId("offer").onclick = offer?.take ?? null;
    setText("offer", offer?.label ?? "");

    const fitsBoard = verdict.puzzle.disks <= MAX_GAME_DISKS && verdict.puzzle.pegs === PEGS.length;
    byId("replay").hidden = !fitsBoard;
    if (fitsBoard) this.#replay.show(verdict.puzzle, framesOfVerdict(verdict), "mistake");
    else lines.pointAtFirstMistake();

    // With the headline at the top of the window, the board below it is in view.
    byId("verdict").focus({ preventScroll: true });
    byId("outcome").scrollIntoView();
  }

  #offerAfter({ verdict, otherCount }: Grading): Offer | undefined {
    if (otherCount !== undefined) {
      const take = (): void => {
        (this.#form.elements.namedItem("disks") as HTMLInputElement).value = String(otherCount);
        void this.grade();
      };
      return { label: `Grade it for ${counted(otherCount, "disk")}`, take };
    }
    const { error, answerLines } = verdict;
    const isSolutionApart = error?.reason === "several-answers" && answerLines && error.line > answerLines.last;
    if (!isSolutionApart) return undefined;
    return {
      label: `Grade only lines ${answerLines.first} to ${answerLines.last}`,
      take: () => this.grade(answerLines),
    };
  }
}

/** The other lines become empty, so that each line keeps its number. */
function onlyLines(text: string, { first, last }: LineRange): string {
  const kept = text.split("\n").slice(first - 1, last);
  return "\n".repeat(first - 1) + kept.join("\n");
}

function queryOf(form: HTMLFormElement): URLSearchParams {
  const fields = fieldsOf(form);
  for (const [name, label] of Object.entries({ start: "Start", goal: "Goal" })) {
    const position = readTowers(fields.get(name) ?? "", label);
    if (position === undefined) continue;
    fields.set(name, position);
    if (!fields.has("disks")) fields.set("disks", String(position.length));
  }
  return fields;
}

function drawFailure(error: unknown): void {
  const facts = error instanceof ApiError ? error.facts : {};
  const advice = facts.advice ? ` ${adviceInPlainWords(facts.advice)}` : "";
  setText("notice", inPlainWords(error) + advice);
  unfoldFieldsFor(facts);
}

/** The fields about the pegs are folded away, until an error points to one of them. */
function unfoldFieldsFor({ field, advice }: ErrorFacts): void {
  const folded = byId("peg-fields") as HTMLDetailsElement;
  const names = Array.from(folded.querySelectorAll<HTMLInputElement>("[name]"), ({ name }) => name);
  if (names.some((name) => name === field || name === advice?.option)) folded.open = true;
}
