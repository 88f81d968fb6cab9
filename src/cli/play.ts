import { Api, type Game, type NewGame } from "../client/api.ts";
import { describeStatus } from "../render/status.ts";
import { playLineByLine } from "../terminal/line-by-line.ts";
import { resumeCommand } from "../terminal/resume-command.ts";

interface PlayFlags extends NewGame {
  readonly server?: string;
  readonly game?: string;
}

export async function play({ server, game: id, ...puzzle }: PlayFlags): Promise<void> {
  if (id !== undefined && server === undefined)
    throw new Error("--game needs --server, the server that holds the game.");
  const host = server === undefined ? await startPrivateServer() : { url: readUrl(server), close: undefined };
  try {
    const api = new Api(host.url);
    const first = await (id === undefined ? api.create(puzzle) : api.read(id));
    const last = await (process.stdin.isTTY && process.stdout.isTTY ? playOnScreen : playLineByLine)(api, first);
    if (last.status === "playing") console.log(`To continue: ${resumeCommand(last, server && host.url)}`);
  } finally {
    process.stdin.destroy();
    await host.close?.();
  }
}

function readUrl(text: string): string {
  const url = URL.parse(text.includes("://") ? text : `http://${text}`);
  if (!url || !/^https?:$/.test(url.protocol))
    throw new Error("--server: expected a URL such as http://localhost:3000.");
  return (url.origin + url.pathname).replace(/\/$/, "");
}

async function startPrivateServer(): Promise<{ url: string; close: () => Promise<void> }> {
  const { buildApp } = await import("../app.ts");
  const app = await buildApp({ logLevel: "silent", rateLimit: 0, ttlSeconds: 365 * 86_400 });
  return { url: await app.listen({ port: 0, host: "127.0.0.1" }), close: () => app.close() };
}

async function playOnScreen(api: Api, game: Game): Promise<Game> {
  // Read once, as Ink loads: under CI it would draw only its last frame, and its colours ignore NO_COLOR.
  delete process.env.CI;
  delete process.env.CONTINUOUS_INTEGRATION;
  process.env.NODE_ENV = "production";
  if (process.env.NO_COLOR) process.env.FORCE_COLOR = "0";
  const { playFullScreen } = await import("../terminal/full-screen.tsx");
  const last = await playFullScreen(api, game);
  // Requests to a stalled server would keep the process alive.
  setTimeout(() => process.exit(), 200).unref();
  if (last.status !== "playing") console.log(describeStatus(last));
  return last;
}
