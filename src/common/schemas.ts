import { z } from "zod";

/** The schemas that have a name in the OpenAPI document. */
export const components = z.registry<{ id: string }>();

export const count = z.int().min(0);
export const time = z.iso.datetime();
export const tower = z.array(z.int().min(1));
/** The document lists the values, while the code has them as strings. */
export const oneOf = (values: readonly string[]): z.ZodType<string, string> => z.enum(values);

// Query strings, form fields and environment variables hold only text.

export function numberFromText(value: unknown): unknown {
  return typeof value === "string" && /^\s*-?\d+\s*$/.test(value) ? Number(value) : value;
}

export function integerInput(min: number, max: number = Number.MAX_SAFE_INTEGER): z.ZodType<number> {
  const error = `expected ${describeRange(min, max)}`;
  return z.preprocess(numberFromText, z.int({ error }).min(min, { error }).max(max, { error }));
}

function describeRange(min: number, max: number): string {
  if (min === Number.MIN_SAFE_INTEGER) return "a whole number";
  return max === Number.MAX_SAFE_INTEGER ? `a whole number from ${min} up` : `a whole number from ${min} to ${max}`;
}

const BOOLEANS = new Map<unknown, boolean>([
  ["true", true],
  ["1", true],
  ["", true],
  ["false", false],
  ["0", false],
]);

function booleanFromText(value: unknown): unknown {
  return typeof value === "string" ? (BOOLEANS.get(value.toLowerCase()) ?? value) : value;
}

export function booleanInput(): z.ZodType<boolean> {
  return z.preprocess(booleanFromText, z.boolean({ error: "expected true or false" }));
}
