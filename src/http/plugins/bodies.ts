import type { IncomingMessage } from "node:http";
import { parse as parseForm } from "node:querystring";
import type { FastifyRequest } from "fastify";
import fp from "fastify-plugin";
import { ServerError } from "../../errors.ts";
import { malformed, quote } from "../../puzzle/error.ts";

/** A route takes no larger body than this, unless it has a `bodyLimit` of its own. */
const USUAL_BODY_LIMIT = 16 * 1024;

/** Fastify finds a parser quickly only for a type that is named. */
const ANY_TYPE = ["application/json", "application/x-www-form-urlencoded", "text/plain", "*"];

/** Reads a body as JSON or as form fields by what it holds, because `curl -d` labels JSON as a form. */
export const bodies = fp(async (app) => {
  const { uploads } = app.hanoi;
  app.addHook("onRoute", (route) => {
    route.bodyLimit ??= USUAL_BODY_LIMIT;
  });
  app.removeAllContentTypeParsers();
  app.addContentTypeParser(ANY_TYPE, async (request: FastifyRequest, payload: IncomingMessage) => {
    // A path that no route takes is the first thing wrong, so its body is not blamed instead.
    if (!request.routeOptions.schema?.body) return undefined;
    const body = await uploads.receive(request, payload);
    return parseFields(body.toString().trim());
  });
  app.addHook("onSend", (request, _reply, _payload, done) => {
    uploads.release(request);
    done();
  });

  // A request may be followed by bytes that are not HTTP, as when its Content-Length is too short. Its sender is then
  // told 400, so it must change nothing.
  app.addHook("preHandler", ({ method, socket }, _reply, done) => {
    if (method === "GET") return done();
    // By the next tick, Node has parsed all the bytes that came with the request.
    process.nextTick(() => done(socket.destroyed ? new ServerError("invalid-request") : undefined));
  });
});

/** Gives the routes of a context their body as bytes, whatever its Content-Type. */
export const byteBodies = fp(async (app) => {
  const { uploads } = app.hanoi;
  app.removeAllContentTypeParsers();
  app.addContentTypeParser(ANY_TYPE, (request: FastifyRequest, payload: IncomingMessage) =>
    uploads.receive(request, payload),
  );
});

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
    throw malformed("body", `expected JSON such as {"disks": 3} or form fields such as disks=3, but got ${found}.`);
  }
}

/** A browser sends the fields that were left empty too. */
function filledFieldsOf(form: string): object {
  const fields = Object.entries(parseForm(form));
  return Object.fromEntries(fields.filter(([, value]) => value !== ""));
}
