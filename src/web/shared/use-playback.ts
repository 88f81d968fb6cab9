import { useEffect, useState } from "preact/hooks";
import type { Frame } from "./frames.ts";

const STEP_MS = 700;

/** Where a replay stands. */
export interface Playback {
  readonly frames: readonly Frame[];
  readonly at: number;
  readonly frame: Frame;
  readonly isPlaying: boolean;
  stopAt(at: number): void;
  play(): void;
}

/** It is "end" at the last frame, so that the replay of a running game goes on with it. */
type Place = number | "end";

export function usePlayback(frames: readonly Frame[], opening: Place): Playback {
  const [place, setPlace] = useState(opening);
  const [wantsToPlay, setWantsToPlay] = useState(false);
  const last = frames.length - 1;
  const at = place === "end" ? last : Math.min(place, last);
  const isPlaying = wantsToPlay && at < last;

  useEffect(() => {
    if (!isPlaying) return;
    const timer = setTimeout(() => setPlace(placeAt(at + 1, last)), STEP_MS);
    return () => clearTimeout(timer);
  }, [isPlaying, at, last]);

  return {
    frames,
    at,
    frame: frames[at] as Frame,
    isPlaying,
    stopAt(index) {
      setWantsToPlay(false);
      setPlace(placeAt(index, last));
    },
    play() {
      setWantsToPlay(true);
      if (at === last) setPlace(placeAt(0, last));
    },
  };
}

function placeAt(index: number, last: number): Place {
  return index >= last ? "end" : Math.max(0, index);
}

export function firstMistakeIn(frames: readonly Frame[]): number | undefined {
  const index = frames.findIndex(({ isMistake }) => isMistake);
  return index < 0 ? undefined : index;
}
