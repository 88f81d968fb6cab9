import type { Game, GivenSitting } from "../../client/api.ts";
import { newTicket, type Seat } from "../../client/seat.ts";
import { keyOfName, readCode } from "../../exams/sitter.ts";
import { endsAttempt } from "../../games/next-puzzle.ts";
import { api } from "../shared/address.ts";
import { storageNamed } from "../shared/storage.ts";

// A computer may be shared by many students. So the address never holds a sitting, and only a name leads back to one.

export interface Enrolment extends GivenSitting {
  readonly seat: Seat;
}

/** Who sits in this tab, and at which game. */
interface Sitter {
  readonly seat: Seat;
  readonly gameId: string;
}

/** It has the ticket of each attempt that is not finished. */
const tickets = storageNamed("localStorage");
const thisTab = storageNamed("sessionStorage");

function ticketKey(code: string, name: string): string {
  return `ticket ${readCode(code)} ${keyOfName(name)}`;
}

function sitterKey(code: string): string {
  return `sitter ${readCode(code)}`;
}

/** The ticket is kept before it is sent. If the reply is lost, the next try gets the same sitting. */
export async function enrol(code: string, name: string): Promise<Enrolment> {
  const ticket = tickets.getItem(ticketKey(code, name)) ?? newTicket();
  tickets.setItem(ticketKey(code, name), ticket);
  const seat = { sit: code, name, ticket };
  return { ...(await api.sit(seat)), seat };
}

/** Call this with each state of a sitting. Once the attempt is over, the same name starts a new one. */
export function noteSitting(seat: Seat, game: Game): void {
  const sitter: Sitter = { seat, gameId: game.id };
  thisTab.setItem(sitterKey(seat.sit), JSON.stringify(sitter));
  const key = ticketKey(seat.sit, seat.name);
  if (endsAttempt(game) && tickets.getItem(key) === seat.ticket) tickets.removeItem(key);
}

export function forgetSitter(code: string): void {
  thisTab.removeItem(sitterKey(code));
}

/** Whoever sat in this tab, if the page has just been reloaded. */
export function sitterBeforeReload(code: string): Sitter | undefined {
  const [navigation] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  const stored = thisTab.getItem(sitterKey(code));
  return navigation?.type === "reload" && stored ? JSON.parse(stored) : undefined;
}

/** It only reads the game. Asking for the sitting would start the next puzzle, and its clock, if this one has ended. */
export async function resume({ seat, gameId }: Sitter): Promise<Enrolment> {
  return { game: await api.read(gameId), isNew: false, seat };
}
