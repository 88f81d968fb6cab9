import { readFile } from "node:fs/promises";
import { join } from "node:path";
import type { FastifyRequest } from "fastify";
import { contentTypeOf, preferredFormat } from "../src/http/formats.ts";
import type { Api } from "../src/http/validation.ts";
import { PACKAGE_ROOT } from "../src/package-info.ts";

const HIDDEN = { schema: { hide: true } };

const ASSETS = {
  "main.js": "text/javascript; charset=utf-8",
  "style.css": "text/css; charset=utf-8",
  "icon.svg": contentTypeOf("svg"),
};

const POLICY =
  "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'";

function readAsset(name: string): Promise<Buffer> {
  return readFile(join(PACKAGE_ROOT, "dist", "web", name));
}

function welcome({ protocol, host }: FastifyRequest): string {
  // The caller chooses the Host header, and these lines get pasted into a shell.
  const base = /^https?:\/\/[\w.-]+(:\d+)?$/.exec(`${protocol}://${host}`)?.[0] ?? "http://localhost:3000";
  return `Towers of Hanoi

  Start a game     curl '${base}/games?format=text' -d disks=3
  Move a disk      curl '${base}/games/ID/moves?format=text' -d AC
  Get a hint       curl '${base}/games/ID/hint?format=text'
  Solve a puzzle   curl '${base}/solution?disks=3&format=text'
  Grade an answer  curl '${base}/verify?disks=3' --data-binary @answer.txt

Play in a browser at ${base}/, or try every route at ${base}/docs
`;
}

export function homeRoutes(api: Api): void {
  api.get("/", HIDDEN, async (request, reply) => {
    if (preferredFormat(request, ["text", "html"]) !== "html") return welcome(request);
    reply.type(contentTypeOf("html")).header("content-security-policy", POLICY);
    return readAsset("index.html");
  });

  for (const [name, type] of Object.entries(ASSETS)) {
    api.get(`/${name}`, HIDDEN, (_request, reply) => {
      reply.type(type);
      return readAsset(name);
    });
  }

  api.get("/openapi.yaml", HIDDEN, async (_request, reply) => {
    reply.type("application/yaml; charset=utf-8");
    return api.swagger({ yaml: true });
  });
}
