import { quote } from "../../puzzle/error.ts";
import type { OwnNames } from "../2-words/own-names.ts";
import { REMARK_FIELDS } from "../2-words/vocabulary.ts";
import { amend, type Entry, entryOf, isMove, type Move, Remark, unreadable } from "../3-line/entry.ts";
import { readLine } from "../3-line/read-line.ts";
import { type Cells, fieldNamed, readCells } from "./fields.ts";

type Member = readonly [key: string, value: unknown];

const MOVE_FIELDS = 'the fields "from", "to" and maybe "disk"';
const PEG_LETTER = /^[a-h]$/i;
const KEY_OF_MOVE = /move|action/i;

function refusal(expected: string): Entry {
  return unreadable("not-understood", expected);
}

/** Reads the move in the members of a JSON object, or in the fields of a web form. */
export function readObject(members: readonly Member[], ownNames: OwnNames | undefined): Entry {
  const cells: Cells = {};
  const unknownMembers: Member[] = [];
  for (const [key, value] of members) {
    // A null is a field that is left out.
    if (value === null) continue;
    const field = fieldNamed(key);
    if (field && field in cells) return refusal(`${MOVE_FIELDS}, once each`);
    if (field) cells[field] = cellOf(value);
    else if (!isRemark(key, value)) unknownMembers.push([key, value]);
  }
  const hasPegs = cells.from !== undefined || cells.to !== undefined;
  return hasPegs
    ? readFlatMove(cells, unknownMembers, ownNames)
    : readWrappedMove(unknownMembers, cells.disk, ownNames);
}

/** Any other value is an empty cell, which names no peg or disk. */
function cellOf(value: unknown): string {
  return typeof value === "string" || typeof value === "number" ? String(value) : "";
}

/** Whether a member only says something about the move, as {"note": "…"} and the counter {"move": 3} do. */
function isRemark(key: string, value: unknown): boolean {
  return REMARK_FIELDS.includes(key.toLowerCase()) || (key === "move" && typeof value === "number");
}

/** Reads an object such as {"from": "A", "to": "C"}. An unknown member counts as prose, which a strict list refuses. */
function readFlatMove(cells: Cells, unknownMembers: readonly Member[], ownNames: OwnNames | undefined): Entry {
  const [unknownKey] = unknownMembers[0] ?? [];
  const complaint = unknownKey === undefined ? undefined : `${MOVE_FIELDS}, and not ${quote(unknownKey)}`;
  const lacksField = refusal(complaint ?? 'both of the fields "from" and "to"');

  // In {"disk": 1, "peg": "A", "to": "C"} the letter may be the source, which must not go unchecked.
  const hasStrayPeg = unknownMembers.some(([, value]) => typeof value === "string" && PEG_LETTER.test(value));
  if (cells.from === undefined && hasStrayPeg) return lacksField;

  const { move, fieldAtFault } = readCells(cells, ownNames);
  if (move) return complaint ? amend(move, { prose: "beside", expected: complaint }) : move;
  if (!(fieldAtFault in cells)) return lacksField;
  return refusal(fieldAtFault === "disk" ? 'a whole number in "disk"' : `a peg in "${fieldAtFault}"`);
}

/** Reads an object that has a move as one of its values, such as a hint or a tool's call: {"move": "A to C"}. */
function readWrappedMove(members: readonly Member[], disk: string | undefined, ownNames: OwnNames | undefined): Entry {
  const expected = 'the fields "from" and "to", or one move in "move"';
  const [move, ...otherMoves] = members.flatMap((member) => movesIn(member, ownNames));
  if (!move) {
    const isMeantAsMove = disk !== undefined || members.some(([key]) => key === "move");
    return isMeantAsMove ? refusal(expected) : entryOf(Remark, { expected });
  }
  if (otherMoves.length > 0) return refusal(expected);

  const [otherKey] = members.find(([key]) => key !== "move") ?? [];
  if (otherKey === undefined && disk === undefined) return move;
  const complaint = `no field ${quote(otherKey ?? "disk")} beside "move"`;
  return amend(move, { disk: move.disk ?? disk, prose: "beside", expected: complaint });
}

function movesIn([key, value]: Member, ownNames: OwnNames | undefined): Move[] {
  if (typeof value === "string") return readLine(value, ownNames).filter(isMove);
  // Under a key that does not speak of moves, an array is likely a tower.
  if (Array.isArray(value)) {
    return KEY_OF_MOVE.test(key) ? readLine(JSON.stringify(value), ownNames).filter(isMove) : [];
  }
  if (typeof value === "object" && value !== null) return [readObject(Object.entries(value), ownNames)].filter(isMove);
  return [];
}
