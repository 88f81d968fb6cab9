import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { NOT_BLANK } from "../shared/controls.tsx";
import { inPlainWords } from "../shared/plain-words.ts";

interface Props {
  readonly suggestedName: string;
  /** It rejects if the name is refused. */
  onName(name: string): Promise<void>;
}

export function NameForm({ suggestedName, onName }: Props): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  const [name, setName] = useState(suggestedName);
  const [trouble, setTrouble] = useState("");
  useLayoutEffect(() => input.current?.focus(), []);

  // To send the form twice does no harm, since both requests have the same ticket.
  async function submit(event: Event): Promise<void> {
    event.preventDefault();
    try {
      await onName(name);
    } catch (error) {
      setTrouble(inPlainWords(error));
      input.current?.focus();
    }
  }

  return (
    <form id="enrol" autocomplete="off" onSubmit={submit}>
      <label>
        Your name{" "}
        <input
          id="name"
          ref={input}
          required
          pattern={NOT_BLANK}
          value={name}
          onInput={(event) => setName(event.currentTarget.value)}
        />
      </label>
      <button type="submit" class="primary">
        Start
      </button>
      <p id="trouble" class="wide" role="status" data-tone="bad">
        {trouble}
      </p>
    </form>
  );
}
