import { expect, test } from "vitest";
import { selectOrMove } from "../../src/client/select-or-move.ts";

test.each([
  [undefined, "A", { lifted: "A" }],
  [undefined, "B", { lifted: undefined }],
  ["A", "A", { lifted: undefined }],
  ["A", "B", { move: { disk: 2, from: "A", to: "B" }, lifted: undefined }],
  ["A", "C", { move: { disk: 2, from: "A", to: "C" }, lifted: "C" }],
])("with %s lifted, choosing %s gives %j", (lifted, peg, choice) => {
  expect(selectOrMove({ A: [3, 2], B: [], C: [1] }, lifted, peg)).toEqual(choice);
});
