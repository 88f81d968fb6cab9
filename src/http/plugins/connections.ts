import type { ServerResponse } from "node:http";
import type { Socket } from "node:net";
import fp from "fastify-plugin";

/** How long a shutdown waits for the requests in flight. Docker kills a container after 10 s. */
const GRACE_MS = 8000;
/** Event streams send keep-alives more often. */
export const STALL_SECONDS = 30;

/** The reply that each connection was given last. It lets go of its socket once it has been sent. */
const replies = new WeakMap<Socket, ServerResponse>();

export function replyInFlight(socket: Socket): ServerResponse | undefined {
  const reply = replies.get(socket);
  return reply?.socket ? reply : undefined;
}

/**
 * Keeps the open connections, and drops those that stall or outlast a shutdown. Fastify's `connectionTimeout` would make
 * a timer for every request. Here we look once a second, and give a timer only to the connections that are busy then.
 */
export const connections = fp(async (app) => {
  const sockets = new Set<Socket>();
  app.server.on("connection", (socket) => {
    sockets.add(socket);
    socket.once("close", () => sockets.delete(socket));
  });
  app.server.prependListener("request", ({ socket }, reply) => {
    // A pipelined request's reply waits for its socket.
    if (reply.socket) replies.set(socket, reply);
    else reply.once("socket", () => replies.set(socket, reply));
  });
  const timer = setInterval(() => sockets.forEach(watchForStall), 1000).unref();
  app.addHook("onClose", async () => clearInterval(timer));

  // Node's shutdown would wait for a connection that has sent no request yet, and keep the others alive after a reply.
  app.addHook("preClose", async () => {
    if (!app.server.listening) return;
    const closing = setInterval(() => sockets.forEach(closeIfUnused), 50).unref();
    const deadline = setTimeout(() => app.server.closeAllConnections(), GRACE_MS).unref();
    app.server.once("close", () => {
      clearInterval(closing);
      clearTimeout(deadline);
    });
  });
});

function closeIfUnused(socket: Socket): void {
  if (!replyInFlight(socket)) socket.destroySoon();
}

function watchForStall(socket: Socket): void {
  const reply = replyInFlight(socket);
  // An idle connection must not keep its last request's body.
  if (!reply) replies.delete(socket);
  const isWaitingForUs = reply?.req.complete && !reply.headersSent;
  if (isWaitingForUs) socket.setTimeout(0);
  // Between requests, a connection has Node's timeout for keep-alive.
  else if (!socket.timeout) socket.setTimeout(STALL_SECONDS * 1000);
}
