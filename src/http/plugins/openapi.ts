import swagger from "@fastify/swagger";
import swaggerUi from "@fastify/swagger-ui";
import type { FastifySchema } from "fastify";
import fp from "fastify-plugin";
import { z } from "zod";
import { components } from "../../common/schemas.ts";
import { VERSION } from "../../package-info.ts";

declare module "fastify" {
  interface FastifySchema {
    /** As in OpenAPI. From `body`, @fastify/swagger would make every body required, and JSON only. */
    requestBody?: object;
  }
}

const DESCRIPTION = `Play the Towers of Hanoi, solve any position, and grade lists of moves.

Start with **POST /games**, then paste the game's \`id\` into the other routes. Set \`format\` to \`text\` to see \
the towers drawn. When you are stuck, paste the reply of **GET /games/{id}/solution** in as your moves.

The pegs are \`A\`, \`B\` and \`C\`. Disk 1 is the smallest, and a tower is listed from the bottom up. By default \
the disks start on A, and you win by building the tower on B or on C.`;

const TAGS = [
  { name: "Play", description: "Games, their moves and their history." },
  { name: "Solve", description: "Shortest solutions and hints." },
  { name: "Grade", description: "Grade a list of moves, and make puzzles for a test." },
  {
    name: "Examine",
    description:
      "Set an exam, let many people sit it, and collect the results. A sitting is one person's game of one of its puzzles.",
  },
  { name: "Server", description: "The server itself." },
];

interface Operation {
  operationId?: string;
  requestBody?: unknown;
  parameters?: { in: string }[];
}

/** Swagger UI's page has no viewport tag, so a phone would shrink it. */
const VIEWPORT = `document.head.insertAdjacentHTML("beforeend", '<meta name="viewport" content="width=device-width">');`;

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

/**
 * With `io: "input"`, zod drops the defaults and examples of every field that is converted from text. So we take only the
 * list of required fields from that conversion, and the rest from `io: "output"`.
 */
function jsonSchemaOf(schema: z.ZodType): object {
  const { required } = z.toJSONSchema(schema, OPTIONS);
  return { ...z.toJSONSchema(schema, { ...OPTIONS, io: "output" }), required };
}

/** A deep copy with each zod schema turned into JSON Schema, or into a reference if it has a name. */
function withoutZod(value: unknown): unknown {
  if (value instanceof z.ZodType) {
    const id = components.get(value)?.id;
    return id ? { $ref: uri(id) } : jsonSchemaOf(value);
  }
  if (Array.isArray(value)) return value.map(withoutZod);
  if (typeof value !== "object" || value === null) return value;
  return Object.fromEntries(Object.entries(value).map(([key, each]) => [key, withoutZod(each)]));
}

function namedSchemas(): Record<string, object> {
  const { schemas } = z.toJSONSchema(components, { ...OPTIONS, uri });
  return Object.fromEntries(Object.entries(schemas).map(([name, { $schema, $id, ...schema }]) => [name, schema]));
}

const STYLE = `.swagger-ui .topbar, .swagger-ui .scheme-container { display: none }
@media (max-width: 640px) {
  .swagger-ui .wrapper { padding: 0 8px }
  .swagger-ui .info { margin: 16px 0 }
  .swagger-ui table { table-layout: fixed }
  .swagger-ui .response-col_links { display: none }
  .swagger-ui .response-col_status { width: 48px }
  .swagger-ui .parameters-col_name { width: 36% }
  .swagger-ui select, .swagger-ui input { max-width: 100%; min-width: 0 }
}`;

/**
 * Describes the routes that are registered after it. This is glued by hand, since fastify-zod-openapi marks optional
 * bodies as required.
 */
export const openapi = fp(async (app) => {
  const { basePath } = app.hanoi;
  const bodies = new Map<unknown, unknown>();
  // A host's own @fastify/swagger sees our routes too. So all are hidden, and our `transform` shows the API's again.
  app.addHook("onRoute", (route) => {
    route.schema = { ...route.schema, hide: true };
  });
  await app.register(swagger, {
    openapi: {
      openapi: "3.1.0",
      info: {
        title: "hanoi-server",
        version: VERSION,
        description: DESCRIPTION,
        license: { name: "MIT", identifier: "MIT" },
      },
      servers: [{ url: basePath || "/" }],
      security: [],
      tags: TAGS,
    },
    convertConstToEnum: false,
    stripBasePath: false,
    transform: ({ url, schema: { body, ...described } = {} }) => {
      const { requestBody, ...schema } = withoutZod(described) as FastifySchema;
      if (requestBody) bodies.set(schema.operationId, requestBody);
      return { url: url.slice(basePath.length), schema: { ...schema, hide: schema.operationId === undefined } };
    },
    transformObject: (document) => {
      const spec = "openapiObject" in document ? document.openapiObject : {};
      const operations = Object.values(spec.paths ?? {}).flatMap((path) => Object.values(path ?? {}) as Operation[]);
      for (const operation of operations) {
        if (bodies.has(operation.operationId)) operation.requestBody = bodies.get(operation.operationId);
        // A game's id is the first thing to fill in.
        operation.parameters?.sort((one, other) => Number(other.in === "path") - Number(one.in === "path"));
      }
      return { ...spec, components: { schemas: namedSchemas() } };
    },
  });
  await app.register(swaggerUi, {
    routePrefix: "/docs",
    indexPrefix: basePath,
    theme: {
      title: "hanoi-server API",
      css: [{ filename: "plain.css", content: STYLE }],
      js: [{ filename: "viewport.js", content: VIEWPORT }],
    },
  });
});
