import type { Game } from "../client/api.ts";
import type { Frame } from "../client/replay.ts";
import { PEGS } from "../puzzle/peg.ts";
import { describeTowers } from "../render/status.ts";
import { drawArrows } from "./arrows.ts";
import { drawBoard } from "./board.ts";
import { byId, setText } from "./dom.ts";
import { drawGoal } from "./goal.ts";

type Puzzle = Pick<Game, "disks" | "start" | "goal">;

const STEP_MS = 700;

const MARKUP = `
<div id="stage">
  <div id="board">
    ${PEGS.map((peg) => `<div class="peg" role="img" data-peg="${peg}"><span>${peg}</span></div>`).join("")}
    <div id="disks" aria-hidden="true"></div>
    <div id="arrows"></div>
  </div>
  <div id="goal" role="img" hidden></div>
</div>
<div id="track"><input id="slider" type="range" min="0" aria-label="Step of the replay"><i id="mark"></i></div>
<p id="caption" role="status"></p>
<div class="row">
  <button type="button" id="back">Back</button>
  <button type="button" id="play">Play</button>
  <button type="button" id="next">Next</button>
  <button type="button" id="mistake">First mistake</button>
</div>`;

/** Steps and slides through frames on a board that takes no moves. It fills the element "replay". */
export class ReplayView {
  readonly #slider: HTMLInputElement;
  readonly #onFrame: (frame: Frame) => void;
  #frames: readonly Frame[] = [];
  #disks = 0;
  #timer: ReturnType<typeof setInterval> | undefined;

  constructor(onFrame: (frame: Frame) => void = () => {}) {
    byId("replay").innerHTML = MARKUP;
    this.#onFrame = onFrame;
    this.#slider = byId("slider") as HTMLInputElement;
    this.#slider.oninput = () => this.#stopAt(this.#at);
    byId("back").onclick = () => this.#stopAt(this.#at - 1);
    byId("next").onclick = () => this.#stopAt(this.#at + 1);
    byId("mistake").onclick = () => this.#stopAt(this.#firstMistake);
    byId("play").onclick = () => (this.#timer ? this.#stopAt(this.#at) : this.#play());
  }

  /** "same" stays at the frame that is shown, or at the end if that was the last. */
  show(puzzle: Puzzle, frames: readonly Frame[], where: "mistake" | "end" | "same"): void {
    const at = where === "same" && !this.#isAtEnd ? this.#at : frames.length - 1;
    this.#frames = frames;
    this.#disks = puzzle.disks;
    const mistake = this.#firstMistake;
    this.#slider.max = String(frames.length - 1);
    byId("mark").style.setProperty("--share", String(mistake / (frames.length - 1)));
    byId("mark").hidden = mistake < 0;
    byId("mistake").hidden = mistake < 0;
    byId("replay").hidden = false;
    drawGoal(puzzle);
    if (where === "same") this.#goTo(at);
    else this.#stopAt(where === "mistake" && mistake >= 0 ? mistake : at);
  }

  get #at(): number {
    return this.#slider.valueAsNumber;
  }

  get #isAtEnd(): boolean {
    return this.#at >= this.#frames.length - 1;
  }

  get #firstMistake(): number {
    return this.#frames.findIndex(({ isMistake }) => isMistake);
  }

  #play(): void {
    if (this.#isAtEnd) this.#goTo(0);
    this.#timer = setInterval(() => (this.#isAtEnd ? this.#stopAt(this.#at) : this.#goTo(this.#at + 1)), STEP_MS);
    setText("play", "Pause");
  }

  #stopAt(at: number): void {
    clearInterval(this.#timer);
    this.#timer = undefined;
    setText("play", "Play");
    this.#goTo(at);
  }

  /** The slider keeps the place within its range. */
  #goTo(at: number): void {
    this.#slider.valueAsNumber = at;
    const frame = this.#frames[this.#at] as Frame;
    drawBoard({ disks: this.#disks, towers: frame.towers, marked: { disk: frame.disk } });
    drawArrows(frame);
    setText("caption", frame.caption);
    this.#slider.ariaValueText = `${frame.caption} ${describeTowers(frame.towers)}`;
    byId("replay").dataset.mistake = String(frame.isMistake === true);
    byId("back").ariaDisabled = String(this.#at === 0);
    byId("next").ariaDisabled = String(this.#isAtEnd);
    this.#onFrame(frame);
  }
}
