import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";

interface Props {
  readonly heading: string;
  /** The name of the tab, if it is not the heading. */
  readonly title?: string;
  /** A page that students see must not lead them to the teacher's exams. */
  readonly hasLinks?: boolean;
  /** Set this for a view that takes the place of another, whose focus would otherwise be lost. */
  readonly takesFocus?: boolean;
  readonly children: ComponentChildren;
}

/** The frame of a page that is read from top to bottom. */
export function Document({ heading, title = heading, hasLinks = true, takesFocus, children }: Props): JSX.Element {
  const main = useRef<HTMLElement>(null);
  useTitle(title);
  useEffect(() => {
    if (takesFocus) main.current?.focus({ preventScroll: true });
  }, [takesFocus]);

  return (
    <>
      <header>
        <h1>
          <Icon /> <bdi id="heading">{heading}</bdi>
        </h1>
        {hasLinks && (
          <nav>
            <a href=".">Play</a> <a href="grade">Grade</a> <a href="teach">Teach</a> <a href="docs">API</a>
          </nav>
        )}
      </header>
      <main ref={main} tabIndex={-1}>
        {children}
      </main>
    </>
  );
}

export function Icon(): JSX.Element {
  return <img src="icon.svg" alt="" width="28" height="28" />;
}

export function useTitle(title: string | undefined): void {
  useEffect(() => {
    document.title = title ? `${title} · Towers of Hanoi` : "Towers of Hanoi";
  }, [title]);
}
