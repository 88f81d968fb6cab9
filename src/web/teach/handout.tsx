import type { JSX } from "preact";
import { Document } from "../shared/document.tsx";
import { describeFailedPoll } from "../shared/plain-words.ts";
import { useCover } from "../shared/use-cover.ts";

/** These addresses lead each computer to itself. */
const OWN_MACHINE = /^(?:(?:.+\.)?localhost|127\.[\d.]+|0\.0\.0\.0|\[::1?\])$/;

export function linkToSit(code: string): string {
  return new URL(`.?sit=${encodeURIComponent(code)}`, location.href).href;
}

export function WarningOfLocalLink(): JSX.Element | null {
  if (!OWN_MACHINE.test(location.hostname)) return null;
  return (
    <p id="local" data-tone="bad">
      This link works only on this machine. For others, start the server with --host 0.0.0.0, and open this page at the
      machine's own address.
    </p>
  );
}

/** A view to project. It knows only the code, so neither it nor its address can give the results away. */
export function Handout({ code }: { readonly code: string }): JSX.Element {
  const { value: cover, error } = useCover(code);
  return (
    <Document heading={cover?.title || "Exam"} hasLinks={false}>
      <p id="trouble" role="status" data-tone="bad">
        {cover?.open === false ? "This exam is closed." : describeFailedPoll(error)}
      </p>
      {cover?.open && (
        <section id="projected">
          <h2>Open this link, and type your name</h2>
          <p id="projected-link">{linkToSit(code)}</p>
          <WarningOfLocalLink />
        </section>
      )}
    </Document>
  );
}
