import supertest from "supertest";
import { expect, onTestFinished } from "vitest";
import { buildApp } from "../../src/app.ts";
import { components } from "../../src/common/schemas.ts";
import { readPrefix } from "../../src/config.ts";
import { Problem } from "../../src/http/schemas/problem.ts";

export function schemaAt(reference) {
  return components._idmap.get(reference.split("/").at(-1));
}

/** A reply must be one that the OpenAPI document describes, and fit its schema. */
function checkReply(spec, method, url, reply) {
  const path = new URL(url).pathname.replace(/^\/(games|exams)\/[^/]+/, "/$1/{id}");
  const operation = spec.paths[path]?.[method.toLowerCase()];
  if (reply.type === "application/problem+json" && method !== "HEAD") {
    expect(Problem.parse(reply.body).status).toBe(reply.status);
  }
  if (!operation || reply.status === 204) return;
  const described = operation.responses[reply.status];
  const media = described?.content[reply.type];
  expect(media, `${method} ${path} gave an undocumented ${reply.status} ${reply.type}: ${reply.text}`).toBeDefined();
  if (reply.type.endsWith("json")) schemaAt(media.schema.$ref).parse(reply.body);
  if (!reply.ok && reply.body.code) expect(described.description).toContain(reply.body.code);
}

export function clientOf(url, spec) {
  const http = supertest.agent(url).use((request) => {
    if (spec) request.expect((reply) => checkReply(spec, request.method, request.url, reply));
  });
  return {
    url,
    http,
    /** Resolves to the game's path. */
    newGame: async (body = {}) => (await http.post("/games").send(body).expect(201)).headers.location,
    /** Resolves to the exam, with its path. */
    setExam: async (body = {}) => {
      const { body: exam, headers } = await http.post("/exams").send(body).expect(201);
      return { ...exam, path: headers.location };
    },
    read: async (path) => (await http.get(path).expect(200)).body,
    play: (path, moves, query = "") => http.post(`${path}/moves${query}`).type("text").send(moves),
    history: async (path) =>
      (await http.get(`${path}/moves?limit=all`).expect(200)).body.moves.map(({ from, to }) => from + to),
  };
}

export async function openApp(options = {}) {
  const app = await buildApp({ logLevel: "silent", rateLimit: 0, ...options });
  // The plugin's services can be reached only from its own context, which a request knows.
  let context;
  app.addHook("onRequest", async ({ server }) => {
    context ??= server;
  });
  const url = await app.listen({ port: 0, host: "127.0.0.1" });
  await app.inject(`${readPrefix(options.basePath ?? "")}/docs`);
  return { ...clientOf(url, context.swagger()), app, services: context.hanoi, close: () => app.close() };
}

/** A server that lasts for the current test. */
export async function startApp(options = {}) {
  const server = await openApp(options);
  onTestFinished(server.close);
  return server;
}

/** Matches a problem reply. */
export function problem(status, code, facts = {}) {
  return { status, body: { code, ...facts } };
}

/** The smallest disk going round in a circle: legal for as long as one likes. */
export function circling(moves) {
  return Array.from({ length: moves }, (_, index) => ["AB", "BC", "CA"][index % 3]);
}
