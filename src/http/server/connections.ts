import type { ServerResponse } from "node:http";
import type { Socket } from "node:net";
import fp from "fastify-plugin";

/** How long a shutdown waits for the requests in flight. Docker kills a container after 10 s. */
const GRACE_MS = 8000;
/** A connection is dropped after this long without a byte. An event stream sends a keep-alive well within that. */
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
  const timer = setInterval(() => {
    sockets.forEach(watchForStall);
    sockets.forEach(forgetSentReply);
  }, 1000).unref();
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

/** Gives a connection the timeout for a stall, unless it is waiting for our own reply. */
function watchForStall(socket: Socket): void {
  const reply = replyInFlight(socket);
  const isWaitingForUs = reply?.req.complete && !reply.headersSent;
  // A connection that is between two requests already has a timeout, which is Node's own for keep-alive.
  const hasTimeout = Boolean(socket.timeout);
  if (isWaitingForUs) socket.setTimeout(0);
  else if (!hasTimeout) socket.setTimeout(STALL_SECONDS * 1000);
}

/** The last reply of an idle connection would keep its request's body in memory. */
function forgetSentReply(socket: Socket): void {
  if (!replyInFlight(socket)) replies.delete(socket);
}
