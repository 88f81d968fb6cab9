import { invalid } from "../../puzzle/error.ts";
import { ownNamesIn, readTypedPosition } from "./typed-position.ts";

export type FieldName = "disks" | "start" | "goal" | "pegNames" | "firstPeg" | "pegs";

/** The form's fields, as they are typed. */
export type Fields = Readonly<Record<FieldName, string>>;

export const FRESH_FIELDS: Fields = { disks: "", start: "", goal: "C", pegNames: "", firstPeg: "", pegs: "" };

/**
 * The query for the API. It throws if the fields do not say how many disks there are. The answer cannot say that: the
 * first seven moves for five disks also solve three, so an answer that was cut off would pass.
 */
export function queryOf(fields: Fields): URLSearchParams {
  const filledIn = Object.entries(fields).filter(([, value]) => value.trim() !== "");
  const query = new URLSearchParams(filledIn.map(([name, value]) => [name, value.trim()]));
  for (const end of ["start", "goal"] as const) {
    const { written, disks } = readTypedPosition(end, fields[end], ownNamesIn(fields.pegNames));
    if (written) query.set(end, written);
    if (disks && !query.has("disks")) query.set("disks", String(disks));
  }
  if (!query.has("disks")) throw invalid("disks", "fill in how many disks the task was set for.");
  return query;
}

/** Whether Start or Goal places each disk, so that their number cannot be changed by itself. */
export function placesEachDisk(fields: Fields): boolean {
  const names = ownNamesIn(fields.pegNames);
  return (["start", "goal"] as const).some((end) => readTypedPosition(end, fields[end], names).disks !== undefined);
}
