import fp from "fastify-plugin";

/** A line for each request, at the level `debug`. It names the route, since the URL may hold a game's id. */
export const requestLog = fp(async (app) => {
  if (app.log.level !== "debug" && app.log.level !== "trace") return;
  app.addHook("onResponse", (request, { statusCode, elapsedTime }, done) => {
    app.log.debug({ method: request.method, route: request.routeOptions.url, statusCode, elapsedTime }, "Request");
    done();
  });
});
