import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "../shared/controls.tsx";

interface Props {
  readonly label: string;
  /** What a yes would do. */
  readonly warning: string;
  readonly yes: string;
  onYes(): Promise<void> | void;
}

/** A button that asks before it acts. */
export function ButtonThatAsks({ label, warning, yes, onYes }: Props): JSX.Element {
  const [isAsking, setIsAsking] = useState(false);
  const box = useRef<HTMLDivElement>(null);
  const wasAsking = useRef(false);

  // The focus goes to "No" while the question stands, and then back to the button. Each is the last one in the box.
  useLayoutEffect(() => {
    if (isAsking || wasAsking.current) box.current?.querySelector<HTMLElement>("button:last-of-type")?.focus();
    wasAsking.current = isAsking;
  }, [isAsking]);

  // A yes may take this button off the page, and the focus must not go with it.
  useLayoutEffect(() => {
    const element = box.current;
    return () => {
      if (element?.contains(document.activeElement)) element.closest("main")?.focus({ preventScroll: true });
    };
  }, []);

  async function act(): Promise<void> {
    await onYes();
    setIsAsking(false);
  }

  return (
    <div ref={box} class={isAsking ? "row wide question" : undefined}>
      {isAsking ? (
        <>
          <span role="alert">{warning}</span>
          <Button isPrimary onPress={act}>
            {yes}
          </Button>
          <Button onPress={() => setIsAsking(false)}>No</Button>
        </>
      ) : (
        <Button onPress={() => setIsAsking(true)}>{label}</Button>
      )}
    </div>
  );
}
