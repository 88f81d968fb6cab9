import type { FastifyReply, FastifyRequest, HookHandlerDoneFunction } from "fastify";
import Negotiator from "negotiator";
import { memoize } from "../../common/memoize.ts";
import { ServerError } from "../../errors.ts";
import { PROBLEM_TYPE } from "../schemas/problem.ts";

export const MEDIA_TYPES = {
  json: "application/json",
  text: "text/plain",
  csv: "text/csv",
  svg: "image/svg+xml",
  html: "text/html",
  problem: PROBLEM_TYPE,
} as const;

export type Format = keyof typeof MEDIA_TYPES;

/** How a route writes its value in each format but JSON, which Fastify writes from the route's schema. */
export type Renderers<Value> = Partial<Record<Format, (value: Value, request: FastifyRequest) => string>>;

type Hook = (request: FastifyRequest, reply: FastifyReply, done: HookHandlerDoneFunction) => void;

declare module "fastify" {
  interface FastifyRequest {
    /** The format of the reply, once a route's `offer` hook has chosen it. */
    hanoiFormat: string;
  }
}

export function contentTypeOf(format: Format): string {
  return `${MEDIA_TYPES[format]}; charset=utf-8`;
}

const FORMATS = Object.keys(MEDIA_TYPES) as Format[];
/** Our CSV has a header row, which a client may ask for. */
const OFFERED_TYPES = FORMATS.map((format) => contentTypeOf(format) + (format === "csv" ? "; header=present" : ""));

/** The formats that an `Accept` header allows, best first. */
const acceptedBy = memoize((accept): Format[] =>
  new Negotiator({ headers: { accept } })
    .mediaTypes(OFFERED_TYPES)
    .map((type) => FORMATS[OFFERED_TYPES.indexOf(type)] as Format),
);

export function preferredFormat(request: FastifyRequest, offers: readonly string[]): Format | undefined {
  return acceptedBy(request.headers.accept || "*/*").find((format) => offers.includes(format));
}

/** A `preHandler` hook that chooses the format, so that a request refused for its `Accept` header changes nothing. */
export function offer<Value>(offers: readonly string[], renderers: Renderers<Value> = {}): Hook {
  const types = FORMATS.filter((format) => offers.includes(format)).map((format) => MEDIA_TYPES[format]);
  return (request, reply, done) => {
    const format = (request.query as { format?: Format }).format ?? preferredFormat(request, offers);
    if (!format) {
      return done(
        new ServerError("not-acceptable", `The Accept header allows none of this route's types: ${types.join(", ")}.`),
      );
    }
    const render = renderers[format];
    if (render) reply.type(contentTypeOf(format)).serializer((value: Value) => render(value, request));
    request.hanoiFormat = format;
    done();
  };
}
