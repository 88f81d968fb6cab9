/** These three stand for one attempt at an exam. With them, the server gives the sitting that it has come to. */
export interface Seat {
  /** The exam's code. */
  readonly sit: string;
  readonly name: string;
  readonly ticket: string;
}

const TICKET_BYTES = 16;

/** `crypto.randomUUID` would be shorter, but a page that is served over a classroom's plain http lacks it. */
export function newTicket(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(TICKET_BYTES));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
