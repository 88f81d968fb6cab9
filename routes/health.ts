import type { Context } from "../src/http/context.ts";
import { Health } from "../src/http/replies.ts";
import { NoFields } from "../src/http/requests.ts";
import { problems } from "../src/http/responses.ts";
import type { Api } from "../src/http/validation.ts";

export function healthRoutes(api: Api, { store }: Context): void {
  api.get(
    "/health",
    {
      schema: {
        operationId: "getHealth",
        summary: "Check the server",
        tags: ["Server"],
        querystring: NoFields,
        response: {
          200: {
            description: "The store answers, and has room to write.",
            content: { "application/json": { schema: Health, example: { status: "ok", store: "memory" } } },
          },
          ...problems("invalid-request", "store-unavailable"),
        },
      },
    },
    async () => {
      await store.check();
      return { status: "ok", store: store.kind };
    },
  );
}
