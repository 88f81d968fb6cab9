import fc from "fast-check";
import { expect, test } from "vitest";
import { isoTime } from "../../src/games/iso-time.ts";

test("writes what toISOString writes", () => {
  fc.assert(
    fc.property(fc.date({ min: new Date(0), max: new Date("2200-01-01"), noInvalidDate: true }), (date) => {
      expect(isoTime(date.getTime())).toBe(date.toISOString());
    }),
    { numRuns: 1000 },
  );
});
