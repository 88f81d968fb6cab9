import { Api, type ApiError } from "../../client/api.ts";
import { pause, RETRY_MS } from "../../client/live-game.ts";

// The address holds an id after "#", and perhaps an exercise or an exam's code after "?".

export const api = new Api(new URL(".", location.href).href);

export function idInAddress(): string {
  return location.hash.slice(1);
}

/** A link that has passed through HTML may have &amp; for each &. */
export function fieldsInAddress(): URLSearchParams {
  return new URLSearchParams(location.search.replace(/&(?:amp(?:;|%3B))+/gi, "&"));
}

export function fieldInAddress(name: string): string | undefined {
  return fieldsInAddress().get(name) ?? undefined;
}

/** Asks again for as long as the server or its store is away, and says so meanwhile. */
export async function untilAnswered<Reply>(request: () => Promise<Reply>, say: (text: string) => void): Promise<Reply> {
  for (let hasFailed = false; ; hasFailed = true) {
    try {
      const reply = await request();
      if (hasFailed) say("");
      return reply;
    } catch (error) {
      const { code, message } = error as ApiError;
      if (code !== "unreachable" && code !== "store-unavailable") throw error;
      say(`${message} Trying again…`);
      await pause(RETRY_MS);
    }
  }
}
