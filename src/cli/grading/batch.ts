import type { VerifyOptions } from "../../library/verify.ts";
import type { Result } from "./result.ts";
import type { OptionPaths } from "./row-options.ts";

export interface RowBatch {
  readonly kind: "rows";
  /** The file that the lines are from. */
  readonly path: string;
  /** The number of the first line in its file, from 1. */
  readonly firstLine: number;
  /** A line that is too long is null. */
  readonly lines: readonly (string | null)[];
}

export interface FileBatch {
  readonly kind: "files";
  readonly paths: readonly string[];
  /** The length of the longest path among these and their neighbours. */
  readonly placeWidth: number;
  /** Whether the paths are folders that hold nothing to grade. Each is graded as an empty answer. */
  readonly areEmptyFolders?: boolean;
}

/** Some answers that are graded together, on one thread. A batch may also be results that need no more work. */
export type Batch = (RowBatch | FileBatch | { readonly kind: "results"; readonly results: Result[] }) & {
  /** About how many bytes of answers it holds. */
  readonly size: number;
};

/** What the flags say about every batch. */
export interface GradingSettings {
  /** For a row, these are only the defaults. */
  readonly options: VerifyOptions;
  /** Where a row keeps its answer. */
  readonly field: string;
  /** Where a row keeps the options that `--map` names. */
  readonly paths: OptionPaths;
  /** Whether the output is a line of JSON for each answer. */
  readonly printsJsonLines: boolean;
}
