import buildSerializer from "fast-json-stringify";
import type { FastifySchema } from "fastify";
import fp from "fastify-plugin";
import { z } from "zod";
import { describeField, errorAt, type HanoiError, invalid, malformed, quote } from "../../puzzle/error.ts";

/** Lets a route's schemas be zod's: they check its request, and give Fastify's serializer the shape of its reply. */
export const zodSchemas = fp(async (app) => {
  // A validator is given only its own part's schema. For its advice it also needs the rest of the route's.
  const schemasByRoute = new Map<string, FastifySchema>();
  app.addHook("onRoute", ({ method, url, schema = {} }) => {
    schemasByRoute.set(`${method} ${url}`, schema);
  });
  app.setValidatorCompiler<z.ZodObject>(({ schema, httpPart, method, url }) => {
    const { body, querystring } = schemasByRoute.get(`${method} ${url}`) ?? {};
    if (httpPart === "body") return validatorFor({ name: "body", schema, otherSchema: querystring });
    return validatorFor({ name: "query", schema, otherSchema: body });
  });
  app.setSerializerCompiler<z.ZodType>(({ schema }) => {
    // Compiled at its first use, since most of what a route describes is errors, which are written elsewhere.
    let serialize: ((value: unknown) => string) | undefined;
    return (value) => {
      // This dialect has `nullable`, which the serializer handles without trying each choice of a union.
      serialize ??= buildSerializer(z.toJSONSchema(schema, { target: "openapi-3.0" }) as object);
      // The newline keeps a shell's prompt off the reply's line.
      return `${serialize(value)}\n`;
    };
  });
});

/** The body of a request, or its query. */
interface Part {
  readonly name: "body" | "query";
  readonly schema: z.ZodObject;
  /** The schema of the route's other part, if it has one. */
  readonly otherSchema: unknown;
}

function validatorFor(part: Part): (input: unknown) => { value: unknown } | { error: HanoiError } {
  const compiled = z.compile(part.schema);
  return (input) => {
    // Fastify passes null where there is no body.
    const { data, error } = compiled.safeParse(input ?? {});
    return error ? { error: explain(error.issues[0] as z.core.$ZodIssue, part) } : { value: data };
  };
}

function explain(issue: z.core.$ZodIssue, part: Part): HanoiError {
  const path = issue.path.join(".");
  if (issue.code === "unrecognized_keys") {
    const [name = ""] = issue.keys;
    const unknownField = `unknown field ${quote(name)}.`;
    const isNested = path !== "";
    const field = isNested ? `${path}.${name}` : name;
    const summary = isNested ? unknownField : `${unknownField} ${adviceOnUnknown(name, part)}`;
    return errorAt(isNested ? describeField(path) : part.name, "invalid-request", { field, summary });
  }
  if (path === "") return malformed(part.name, "expected a JSON object or form fields.");
  return invalid(path, `${issue.message}.`);
}

function adviceOnUnknown(field: string, { name, schema, otherSchema }: Part): string {
  const isMisplaced = otherSchema instanceof z.ZodObject && Object.hasOwn(otherSchema.shape, field);
  if (isMisplaced) return name === "body" ? `Send it in the URL, as ?${field}=.` : "Send it in the body.";
  const known = Object.keys(schema.shape);
  return known.length > 0 ? `The ${name} takes ${known.join(", ")}.` : `This route takes no ${name}.`;
}
