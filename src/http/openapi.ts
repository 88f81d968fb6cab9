import swagger from "@fastify/swagger";
import swaggerUi from "@fastify/swagger-ui";
import type { FastifyInstance, FastifySchema } from "fastify";
import { z } from "zod";
import { VERSION } from "../package-info.ts";
import { components } from "./replies.ts";

declare module "fastify" {
  interface FastifySchema {
    /** As in OpenAPI. From `body`, @fastify/swagger would make every body required, and JSON only. */
    requestBody?: object;
  }
}

const DESCRIPTION = `Play the Towers of Hanoi, solve any position, and grade lists of moves.

Start with **POST /games**, then paste the game's \`id\` into the other routes. Pegs are \`A\`, \`B\` and \`C\`. Disks are \
numbered by size, and a tower is listed bottom first. A refused request changes nothing.`;

const TAGS = [
  { name: "Play", description: "Games, their moves and their history." },
  { name: "Solve", description: "Shortest solutions and hints." },
  { name: "Grade", description: "Verdicts on lists of moves." },
  { name: "Server", description: "The server itself." },
];

const uri = (id: string): string => `#/components/schemas/${id}`;

const OPTIONS = {
  io: "input",
  override: ({ jsonSchema }: { jsonSchema: z.core.JSONSchema.BaseSchema }): void => {
    // These come with every integer and every time, and tell the reader nothing.
    if (jsonSchema.maximum === Number.MAX_SAFE_INTEGER) delete jsonSchema.maximum;
    if (jsonSchema.minimum === Number.MIN_SAFE_INTEGER) delete jsonSchema.minimum;
    if (jsonSchema.format === "date-time") delete jsonSchema.pattern;
  },
} as const;

/** As input, zod would drop the defaults and examples of every field that is converted from text. */
function parametersOf(schema: z.ZodType): object {
  const { required } = z.toJSONSchema(schema, OPTIONS);
  return { ...z.toJSONSchema(schema, { ...OPTIONS, io: "output" }), required };
}

/** A deep copy with each zod schema turned into JSON Schema, or into a reference if it has a name. */
function withoutZod(value: unknown): unknown {
  if (value instanceof z.ZodType) {
    const id = components.get(value)?.id;
    return id ? { $ref: uri(id) } : parametersOf(value);
  }
  if (Array.isArray(value)) return value.map(withoutZod);
  if (typeof value !== "object" || value === null) return value;
  return Object.fromEntries(Object.entries(value).map(([key, each]) => [key, withoutZod(each)]));
}

function namedSchemas(): Record<string, object> {
  const { schemas } = z.toJSONSchema(components, { ...OPTIONS, uri });
  return Object.fromEntries(Object.entries(schemas).map(([name, { $schema, $id, ...schema }]) => [name, schema]));
}

/** Register it before the routes that it is to describe. */
export async function describeApi(app: FastifyInstance): Promise<void> {
  const bodies = new Map<unknown, unknown>();
  await app.register(swagger, {
    openapi: {
      openapi: "3.1.0",
      info: {
        title: "hanoi-server",
        version: VERSION,
        description: DESCRIPTION,
        license: { name: "MIT", identifier: "MIT" },
      },
      servers: [{ url: "/" }],
      security: [],
      tags: TAGS,
    },
    convertConstToEnum: false,
    transform: ({ url, schema: { body, ...described } = {} }) => {
      const { requestBody, ...schema } = withoutZod(described) as FastifySchema;
      if (requestBody) bodies.set(schema.operationId, requestBody);
      return { url, schema };
    },
    transformObject: (document) => {
      const spec = "openapiObject" in document ? document.openapiObject : {};
      for (const path of Object.values(spec.paths ?? {})) {
        const requestBody = bodies.get(path?.post?.operationId);
        if (path?.post && requestBody) Object.assign(path.post, { requestBody });
      }
      return { ...spec, components: { schemas: namedSchemas() } };
    },
  });
  await app.register(swaggerUi, {
    routePrefix: "/docs",
    theme: {
      title: "hanoi-server API",
      css: [{ filename: "plain.css", content: ".swagger-ui .topbar, .swagger-ui .scheme-container { display: none }" }],
    },
  });
}
