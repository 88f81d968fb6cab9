import { parse as parseForm } from "node:querystring";
import type { FastifyReply, FastifyRequest } from "fastify";
import fp from "fastify-plugin";
import { ServerError } from "../../errors.ts";
import { invalid, quote } from "../../puzzle/error.ts";
import { whenOver } from "../streaming/when-over.ts";

/** Most routes take no larger body. Where one does, a larger body needs one of the permits for uploads. */
export const SMALL_BODY_BYTES = 16 * 1024;

/** Fastify finds a parser quickly only for a type that is named. */
export const ANY_TYPE = ["application/json", "application/x-www-form-urlencoded", "text/plain", "*"];

/** Reads a body as JSON or as form fields by what it holds, because `curl -d` labels JSON as a form. */
export const fieldBodies = fp(async (app) => {
  app.removeAllContentTypeParsers();
  app.addContentTypeParser(
    ANY_TYPE,
    { parseAs: "buffer", bodyLimit: SMALL_BODY_BYTES },
    async (request: FastifyRequest, body: Buffer) => {
      const refusal = refuseEncoded(request);
      if (refusal) throw refusal;
      return parseFields(body.toString().trim());
    },
  );
});

/** A hook for a route whose `bodyLimit` is above the usual one. A body that may be that large counts as a transfer. */
export async function admitLargeFields(
  { headers, server, socket }: FastifyRequest,
  reply: FastifyReply,
): Promise<void> {
  const isOfUnknownLength = headers["transfer-encoding"] !== undefined;
  if (!isOfUnknownLength && Number(headers["content-length"] ?? 0) <= SMALL_BODY_BYTES) return;
  const { release } = await server.uploads.acquire(socket);
  whenOver(reply.raw, release);
}

export function refuseEncoded({ headers }: FastifyRequest): ServerError | undefined {
  if ((headers["content-encoding"] ?? "identity") === "identity") return undefined;
  return new ServerError("unsupported-encoding", "Send the body as it is, without a Content-Encoding.");
}

/** It matches `disks=3`, but not `{"title": "a=b"}`. */
const FORM = /^[^{["']*=/;
const AFTER_TICKET = /(?<=ticket).*/s;

function parseFields(text: string): unknown {
  if (text === "" || FORM.test(text)) return filledFieldsOf(text);
  try {
    // The body `null` would pass for no body at all. As an array it is refused, like any other JSON that is no object.
    return JSON.parse(text) ?? [];
  } catch {
    // A ticket is a secret, and a reply may end up in a client's log.
    const found = quote(text.replace(AFTER_TICKET, "…"));
    throw invalid("body", `expected JSON such as {"disks": 3} or form fields such as disks=3, but got ${found}.`);
  }
}

/** A browser sends the fields that were left empty too. */
function filledFieldsOf(form: string): object {
  const fields = Object.entries(parseForm(form));
  return Object.fromEntries(fields.filter(([, value]) => value !== ""));
}
