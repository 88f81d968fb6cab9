import { type JSX, render } from "preact";
import { Document } from "../shared/document.tsx";
import { ReplayView } from "../shared/replay-view.tsx";
import { usePlayback } from "../shared/use-playback.ts";
import { followGame, type Recording, type State } from "./follow-game.ts";

// This page only reads. It has no session, so nothing on it can make a move.

function ReplayPage({ recording, trouble }: State): JSX.Element {
  const name = recording?.game.name;
  return (
    <Document heading={name ? `Replay: ${name}` : "Replay"} title="Replay">
      <p id="result">{recording?.result}</p>
      <p id="notice" role="status" data-tone="bad">
        {trouble}
      </p>
      {recording && <Player {...recording} />}
    </Document>
  );
}

function Player({ game, frames }: Recording): JSX.Element {
  return <ReplayView terms={game} playback={usePlayback(frames, "end")} />;
}

void followGame((state) => render(<ReplayPage {...state} />, document.body));
addEventListener("hashchange", () => location.reload());
