import type { Socket } from "node:net";
import fp from "fastify-plugin";

const MAX_PER_CONNECTION = 256;
const MAX_IN_ALL = 8192;

/**
 * Holds back a request that was sent before the one ahead of it on its connection was answered. Node would start them
 * all at once, so a client that sends without reading could fill the heap with replies.
 */
export const pipelining = fp(async (app) => {
  const waiting = new Map<Socket, number>();
  let total = 0;
  function count(socket: Socket, change: number): void {
    waiting.set(socket, (waiting.get(socket) ?? 0) + change);
    total += change;
  }
  function forget(socket: Socket): void {
    total -= waiting.get(socket) ?? 0;
    waiting.delete(socket);
  }

  app.addHook("onRequest", ({ socket }, { raw }, done) => {
    // A reply gets its socket only when those ahead of it are done.
    if (raw.socket) return done();
    const isOverLimit = waiting.get(socket) === MAX_PER_CONNECTION || total === MAX_IN_ALL;
    if (socket.destroyed || isOverLimit) {
      socket.destroy();
      return;
    }
    if (!waiting.has(socket)) socket.once("close", () => forget(socket));
    count(socket, 1);
    raw.once("socket", () => {
      if (socket.destroyed) return;
      count(socket, -1);
      done();
    });
  });
});
