import { isSolved } from "../../puzzle/grade.ts";
import type { Batch, GradingSettings } from "./batch.ts";
import { gradeFiles } from "./files.ts";
import { gradeRows } from "./json-lines.ts";
import { fieldAt } from "./raw-json.ts";
import { jsonLineOf, type Result } from "./result.ts";

export interface Task {
  readonly batch: Batch;
  readonly settings: GradingSettings;
}

/** What came of a batch. */
export interface GradedBatch {
  readonly count: number;
  readonly areAllSolved: boolean;
  /** A message for each answer that could not be graded. */
  readonly failures: readonly string[];
  /** Those of the `--map` paths that a row of the batch has. */
  readonly foundPaths: readonly string[];
  /** JSON Lines are written where they are graded, since text passes between threads much faster than objects do. */
  readonly output: { readonly jsonLines: string } | { readonly results: readonly Result[] };
}

/** This is also the program of a worker thread. */
export default async function gradeBatch({ batch, settings }: Task): Promise<GradedBatch> {
  const results = await resultsOf(batch, settings);
  const isInAnyRow = (path: string): boolean => results.some(({ fields }) => fieldAt(fields, path) !== undefined);
  return {
    count: results.length,
    areAllSolved: results.every(({ outcome }) => outcome.verdict !== null && isSolved(outcome)),
    failures: results.flatMap(failuresIn),
    foundPaths: Object.values(settings.paths).filter(isInAnyRow),
    output: settings.printsJsonLines ? { jsonLines: results.map(jsonLineOf).join("") } : { results },
  };
}

function failuresIn({ place, outcome }: Result): string[] {
  return outcome.verdict === null ? [`${place}: ${outcome.error.detail}`] : [];
}

async function resultsOf(batch: Batch, settings: GradingSettings): Promise<Result[]> {
  if (batch.kind === "results") return batch.results;
  return batch.kind === "rows" ? gradeRows(batch, settings) : gradeFiles(batch, settings.options);
}
