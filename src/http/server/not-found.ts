import fp from "fastify-plugin";
import { sendProblem } from "../plugins/errors.ts";
import { refuseUnknownPath } from "../plugins/unknown-paths.ts";
import { headersFor } from "./cors.ts";

/** Answers the requests that no route takes, and those for a file of Swagger UI that does not exist. */
export const notFound = fp<{ basePath: string; origins: string[] }>(async (app, { basePath, origins }) => {
  app.setNotFoundHandler((request, reply) => {
    reply.headers(headersFor(origins, request.headers.origin));
    sendProblem(refuseUnknownPath(reply, basePath), reply);
  });
});
