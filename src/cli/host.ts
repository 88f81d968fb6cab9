import { Api } from "../client/api.ts";
import { newTicket, type Seat } from "../client/seat.ts";

export interface HostFlags {
  readonly server?: string | undefined;
  readonly game?: string | undefined;
  readonly sit?: string | undefined;
  readonly name?: string | undefined;
  readonly ticket?: string | undefined;
}

/** The server that a front end plays on. */
export interface Host {
  readonly api: Api;
  /** Undefined for a private server, which ends with the command. */
  readonly url: string | undefined;
}

/** The attempt that the flags ask for, if they name an exam. Without --ticket it is a new one. */
export function seatOf({ sit, name, ticket }: HostFlags): Seat | undefined {
  if (sit !== undefined && name !== undefined) return { sit, name, ticket: ticket ?? newTicket() };
  if (sit !== undefined || name !== undefined) throw new Error("--sit and --name go together.");
  if (ticket !== undefined) throw new Error("--ticket needs --sit, the exam's code.");
  return undefined;
}

export async function openHost({ server, game, sit }: HostFlags): Promise<Host> {
  if (server !== undefined) {
    const url = readUrl(server);
    return { api: new Api(url), url };
  }
  if (game !== undefined) throw new Error("--game needs --server, the server that holds the game.");
  if (sit !== undefined) throw new Error("--sit needs --server, the server that holds the exam.");
  const { buildApp } = await import("../app.ts");
  const app = await buildApp({ logLevel: "silent", rateLimit: 0, ttlSeconds: 365 * 86_400 });
  // It lives for as long as the command has anything else to wait for, such as a reply.
  app.server.unref().on("connection", (socket) => socket.unref());
  return { api: new Api(await app.listen({ port: 0, host: "127.0.0.1" })), url: undefined };
}

function readUrl(text: string): string {
  const url = URL.parse(text.includes("://") ? text : `http://${text}`);
  if (!url || !/^https?:$/.test(url.protocol)) {
    throw new Error("--server: expected a URL such as http://localhost:3000.");
  }
  if (url.search || url.hash) {
    throw new Error(
      "--server: give the address without its ? or # part. Pass an exam's code as --sit CODE, or a game's id as --game ID.",
    );
  }
  return (url.origin + url.pathname).replace(/\/$/, "");
}
