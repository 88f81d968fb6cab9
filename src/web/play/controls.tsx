import type { JSX, Ref } from "preact";
import { type Command, keysOfPeg, LEGEND } from "../../client/keys.ts";
import { isOffered, isUseful, type Screen } from "../../client/screen.ts";
import { PEGS } from "../../puzzle/peg.ts";
import { counted } from "../../render/status.ts";

interface Props {
  readonly screen: Screen;
  readonly outlineButton: Ref<HTMLButtonElement>;
  run(command: Command): void;
}

export function Controls({ screen, outlineButton, run }: Props): JSX.Element {
  const { game, listing, mode, link } = screen;

  // A button is never `disabled`, which would take the focus away from someone who plays by keyboard.
  const button = (command: Command, text: string, label?: string): JSX.Element | false =>
    isOffered(screen, command) && (
      <button
        type="button"
        id={command}
        ref={command === "outline" ? outlineButton : undefined}
        aria-label={label}
        aria-disabled={!isUseful(screen, command)}
        onClick={() => run(command)}
      >
        {text}
      </button>
    );

  return (
    <div id="controls">
      {isOffered(screen, "more") && (
        <fieldset aria-label="Number of disks">
          {button("fewer", "−", "One disk fewer")}
          <span id="count">{counted(game.disks, "disk")}</span>
          {button("more", "+", "One disk more")}
        </fieldset>
      )}
      {button("scramble", "Scramble")}
      {button("undo", "Undo")}
      {button("restart", "Restart")}
      {button("resign", "Give up")}
      {button("next", "Go on")}
      {button("hint", "Hint")}
      {button("outline", listing ? "Hide solution" : "List solution")}
      {button("solve", mode.kind === "solving" ? "Stop" : "Play solution")}
      {game.status !== "playing" && link !== "gone" && (
        // Back would lead a sitter to the form for a name, and so away from their result.
        <a id="review" href={`replay#${game.id}`} target={screen.hasSeat ? "_blank" : undefined} rel="noopener">
          Replay
        </a>
      )}
    </div>
  );
}

export function Legend({ screen }: Pick<Props, "screen">): JSX.Element {
  const commands = LEGEND.filter(({ command }) => isOffered(screen, command));
  const entries = [
    ...PEGS.map((peg) => ({ keys: keysOfPeg(peg), does: `peg ${peg}` })),
    ...commands.map(({ keys, does }) => ({ keys: keys.split(" "), does })),
  ];
  return (
    <ul id="legend" aria-label="Keys">
      {entries.map(({ keys, does }) => (
        <li key={does}>
          {keys.map((key) => (
            <kbd key={key}>{key}</kbd>
          ))}{" "}
          {does}
        </li>
      ))}
    </ul>
  );
}
