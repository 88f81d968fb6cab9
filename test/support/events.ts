import { once } from "node:events";
import { get } from "node:http";
import { createParser } from "eventsource-parser";
import { onTestFinished } from "vitest";

/** Opens a game's event stream, and collects what comes. */
export async function watch(server, path, query = "") {
  const [response] = await once(get(`${server.url}${path}/events${query}`, { agent: false }), "response");
  onTestFinished(() => void response.destroy());
  const events = [];
  const comments = [];
  const parser = createParser({
    onEvent: ({ event, id, data }) => events.push({ event, id, data: JSON.parse(data) }),
    onComment: (comment) => comments.push(comment),
  });
  response.setEncoding("utf8").on("data", (text) => parser.feed(text));
  const ended = new Promise((resolve) => response.on("end", resolve).on("error", () => {}));
  return { response, events, comments, ended, version: () => events.at(-1)?.data.version };
}
