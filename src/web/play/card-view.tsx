import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "../shared/controls.tsx";
import type { Card } from "./cards.ts";

/** A new card takes the focus itself, so that a stray Enter presses none of its buttons. It gives the focus back. */
export function CardView({ card, onClose }: { card: Card; onClose(): void }): JSX.Element {
  const section = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const element = section.current;
    const focusBefore = document.activeElement;
    element?.focus();
    return () => {
      if (element?.contains(document.activeElement) && focusBefore instanceof HTMLElement) focusBefore.focus();
    };
  }, []);

  const { title, lead, text, tone, choice, refusal, canBeClosed } = card;
  return (
    <section
      id="card"
      ref={section}
      data-tone={tone}
      aria-labelledby="card-title"
      aria-describedby="card-text"
      tabIndex={-1}
    >
      <div>
        <h2 id="card-title">{title}</h2>
        <p id="card-text">
          {lead && <strong>{`${lead} `}</strong>}
          {text}
        </p>
      </div>
      {choice && (
        <Button id="card-button" isPrimary onPress={choice.take}>
          {choice.label}
        </Button>
      )}
      {refusal && <Button onPress={refusal.take}>{refusal.label}</Button>}
      {canBeClosed && <Button onPress={onClose}>Close</Button>}
    </section>
  );
}
