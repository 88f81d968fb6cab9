/** What a row of an exam's results stands for, in the CSV or the text. The JSON has every kind. */
export const KINDS_OF_ROW = ["sittings", "attempts", "students"] as const;
export type KindOfRow = (typeof KINDS_OF_ROW)[number];
