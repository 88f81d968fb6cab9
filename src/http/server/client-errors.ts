import type { Socket } from "node:net";
import type { ConnectionError } from "fastify";
import { ServerError } from "../../errors.ts";
import { PROBLEM_TYPE, type Problem, problemOf } from "../schemas/problem.ts";
import { replyInFlight } from "./connections.ts";

/** Replies to bytes that are not a valid HTTP request, and drops the connection. */
export function answerClientError(error: ConnectionError, socket: Socket, headers: Record<string, string>): void {
  // In the middle of another reply, this one would read as part of its body.
  if (socket.writable && !replyInFlight(socket)?.headersSent) {
    const problem = problemFor(error);
    const body = JSON.stringify(problem);
    const fields = { ...headers, "content-type": PROBLEM_TYPE, "content-length": body.length, connection: "close" };
    const head = Object.entries(fields).map(([name, value]) => `${name}: ${value}\r\n`);
    socket.write(`HTTP/1.1 ${problem.status} ${problem.title}\r\n${head.join("")}\r\n${body}`);
  }
  socket.destroy();
}

function problemFor({ code }: ConnectionError): Problem {
  if (code === "ERR_HTTP_REQUEST_TIMEOUT") return problemOf(new ServerError("request-timeout"));
  if (code === "HPE_HEADER_OVERFLOW") {
    return problemOf(new ServerError("too-large", "The URL and headers may be at most 16 KiB."), 431);
  }
  return problemOf(
    new ServerError("invalid-request", "This is not valid HTTP. Is there a space or other raw character in the URL?"),
  );
}
