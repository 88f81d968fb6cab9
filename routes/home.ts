import { join } from "node:path";
import fastifyStatic from "@fastify/static";
import type { FastifyRequest } from "fastify";
import { preferredFormat } from "../src/http/plugins/formats.ts";
import type { Routes } from "../src/http/types.ts";
import { PACKAGE_ROOT } from "../src/package-info.ts";

const PAGES = ["grade", "teach", "replay"];
const ASSETS = ["main.js", ...PAGES.map((page) => `${page}.js`), "style.css", "icon.svg"];

const POLICY =
  "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'";

/** It matches "https://example.org:8080", but nothing with a character that a shell would act on. */
const PLAIN_ORIGIN = /^https?:\/\/[\w.-]+(:\d+)?$/;

function welcome({ protocol, host, server }: FastifyRequest): string {
  // The caller chooses the Host header, and these lines get pasted into a shell.
  const claimedOrigin = `${protocol}://${host}`;
  const origin = PLAIN_ORIGIN.test(claimedOrigin) ? claimedOrigin : "http://localhost:3000";
  const base = origin + server.hanoi.basePath;
  return `Towers of Hanoi

  Start a game     curl '${base}/games?format=text' -d disks=3
  Move a disk      curl '${base}/games/ID/moves?format=text' -d AC
  Get a hint       curl '${base}/games/ID/hint?format=text'
  Solve a puzzle   curl '${base}/solution?disks=3&format=text'
  Grade an answer  curl '${base}/verify?disks=3' --data-binary @answer.txt

In a browser, play at ${base}/, grade at /grade and set an exam at /teach.
Try every route at ${base}/docs
`;
}

export const homeRoutes: Routes = async (app) => {
  const { basePath } = app.hanoi;

  await app.register(fastifyStatic, { root: join(PACKAGE_ROOT, "dist", "web"), serve: false });

  app.get("/", (request, reply) => {
    if (preferredFormat(request, ["text", "html"]) !== "html") return reply.send(welcome(request));
    // The page finds its files and the API relative to its own address.
    const [path = "", query] = request.url.split("?");
    if (!path.endsWith("/")) return reply.redirect(`${basePath}/${query ? `?${query}` : ""}`);
    return reply.header("content-security-policy", POLICY).sendFile("index.html");
  });

  for (const page of PAGES) {
    app.get(`/${page}`, ({ url }, reply) => {
      // After "/grade/", the page would look for its files in the wrong folder.
      const [path = ""] = url.split("?");
      if (path.endsWith("/")) return reply.redirect(`${basePath}/${page}`);
      return reply.header("content-security-policy", POLICY).sendFile(`${page}.html`);
    });
  }

  for (const name of ASSETS) app.get(`/${name}`, (_request, reply) => reply.sendFile(name));

  app.get("/openapi.yaml", (_request, reply) => {
    return reply.type("application/yaml; charset=utf-8").send(app.swagger({ yaml: true }));
  });
};
