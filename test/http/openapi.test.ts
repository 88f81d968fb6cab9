import { readFileSync } from "node:fs";
import { afterAll, expect, test } from "vitest";
import { openApp, schemaAt } from "../support/app.ts";
import { run } from "../support/cli.ts";

const { read, http, close } = await openApp();
afterAll(close);

test("openapi.yaml is up to date (npm run openapi renews it)", async () => {
  const { body } = await http.get("/openapi.yaml").responseType("blob");
  expect(readFileSync("openapi.yaml", "utf8")).toBe(body.toString());
});

test("it passes Redocly's lint without a warning", async () => {
  const env = { REDOCLY_TELEMETRY: "off", REDOCLY_SUPPRESS_UPDATE_NOTICE: "true" };
  const args = ["node_modules/@redocly/cli/bin/cli.js", "lint", "openapi.yaml", "--extends=recommended-strict"];
  expect(await run(process.execPath, args, { env })).toMatchObject({ code: 0 });
});

test("each operation has an id, a summary and errors, and its examples fit their schemas", async () => {
  const operations = Object.values((await read("/docs/json")).paths).flatMap(Object.values);
  expect(operations).not.toEqual([]);
  for (const { operationId, summary, responses } of operations) {
    expect([operationId, summary, responses[400]]).not.toContain(undefined);
    for (const { schema, example, examples = {} } of Object.values(responses).flatMap(({ content = {} }) =>
      Object.values(content),
    )) {
      if (!schema.$ref) continue;
      const values = example ? [example] : Object.values(examples).map(({ value }) => value);
      expect(values).not.toEqual([]);
      for (const value of values) schemaAt(schema.$ref).parse(value);
    }
  }
});
