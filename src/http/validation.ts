import { parse as parseForm } from "node:querystring";
import type {
  FastifyBaseLogger,
  FastifyInstance,
  FastifySchemaCompiler,
  FastifyTypeProvider,
  RawReplyDefaultExpression,
  RawRequestDefaultExpression,
  RawServerDefault,
} from "fastify";
import { z } from "zod";
import { type HanoiError, invalid, printable, quote } from "../puzzle/error.ts";

const MAX_FIELDS_BYTES = 16 * 1024;

/** Fastify finds a parser quickly only for a type that is named. */
export const ANY_TYPE = ["application/json", "application/x-www-form-urlencoded", "text/plain", "*"];

interface ZodTypes extends FastifyTypeProvider {
  validator: this["schema"] extends z.ZodType ? z.output<this["schema"]> : unknown;
}

/** A Fastify instance whose handlers take their types from zod schemas. */
export type Api = FastifyInstance<
  RawServerDefault,
  RawRequestDefaultExpression,
  RawReplyDefaultExpression,
  FastifyBaseLogger,
  ZodTypes
>;

export const compileValidator: FastifySchemaCompiler<z.ZodObject> = ({ schema, httpPart }) => {
  const part = httpPart === "body" ? "body" : "query";
  const compiled = z.compile(schema);
  return (input: unknown) => {
    // Fastify passes null where there is no body.
    const { data, error } = compiled.safeParse(input ?? {});
    return error ? { error: explain(error.issues[0] as z.core.$ZodIssue, schema, part) } : { value: data };
  };
};

function explain(issue: z.core.$ZodIssue, schema: z.ZodObject, part: string): HanoiError {
  if (issue.code === "unrecognized_keys") {
    const known = Object.keys(schema.shape);
    const advice = known.length > 0 ? `The ${part} takes ${known.join(", ")}.` : `This route takes no ${part}.`;
    return invalid(part, `unknown field ${quote(issue.keys[0] ?? "")}. ${advice}`);
  }
  if (issue.path.length === 0) return invalid(part, "expected a JSON object or form fields.");
  return invalid(printable(String(issue.path[0])), `${issue.message}.`);
}

function parseFields(body: string): unknown {
  const text = body.trim();
  if (text === "" || /^[^{["']*=/.test(text)) return { ...parseForm(text) };
  try {
    return JSON.parse(text) ?? [];
  } catch {
    throw invalid("body", `expected JSON such as {"disks": 3} or form fields such as disks=3, but got ${quote(text)}.`);
  }
}

/** Reads a body by what it holds, because `curl -d` labels JSON as a form. */
export function acceptFields(api: FastifyInstance): void {
  api.removeAllContentTypeParsers();
  api.addContentTypeParser(ANY_TYPE, { parseAs: "string", bodyLimit: MAX_FIELDS_BYTES }, (_request, body, done) => {
    let fields: unknown;
    try {
      fields = parseFields(body as string);
    } catch (error) {
      return done(error as Error);
    }
    return done(null, fields);
  });
}
