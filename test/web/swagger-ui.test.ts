// @module-tag slow
import { describe, expect, test } from "vitest";
import { chromiumPath } from "../support/browser.ts";
import { usePages } from "../support/pages.ts";

describe.skipIf(!chromiumPath)("in Chromium", () => {
  const { shared, open } = usePages();

  test("Swagger UI's Try it out succeeds on every route, with the examples as they stand", async () => {
    const { page } = await open("/docs");
    const [game, examGame] = [await shared.server.newGame(), await shared.server.newGame({ exam: true })];
    const { path: exam, code } = await shared.server.setExam();
    function pathFor(operation) {
      if (operation.endsWith("Exam")) return exam;
      return operation.endsWith("resignGame") ? examGame : game;
    }
    const idFor = (operation) => pathFor(operation).split("/").at(-1);
    await page.locator(".opblock").first().waitFor();
    const operations = await page.locator(".opblock").evaluateAll((blocks) => blocks.map((block) => block.id));
    const { paths } = await shared.server.read("/docs/json");
    expect(operations).toHaveLength(Object.values(paths).flatMap(Object.keys).length);
    for (const operation of operations.toSorted((a, b) => a.includes("delete") - b.includes("delete"))) {
      const block = page.locator(`#${operation}`);
      await block.locator(".opblock-summary-control").click();
      await block.getByRole("button", { name: "Try it out" }).click();
      if (await block.locator('[data-param-name="id"]').count())
        await block.getByPlaceholder("id", { exact: true }).fill(idFor(operation));
      if (operation.endsWith("Cover")) await block.getByPlaceholder("code", { exact: true }).fill(code);
      await block.getByRole("button", { name: "Execute" }).click();
      expect(await block.locator(".live-responses-table tbody .response-col_status").textContent(), operation).toMatch(
        /^20\d$/,
      );
      await block.locator(".opblock-summary-control").click();
    }
  });

  test.each([
    ["createGame", "application/x-www-form-urlencoded"],
    ["setExam", "application/x-www-form-urlencoded"],
    ["playMoves", "text/plain"],
  ])("Swagger UI's %s succeeds as %s too", async (operation, type) => {
    const { page } = await open("/docs");
    const block = page.locator(`.opblock[id$=${operation}]`);
    await block.locator(".opblock-summary-control").click();
    await block.getByRole("button", { name: "Try it out" }).click();
    await block.locator(".opblock-section-request-body .content-type").selectOption(type);
    const execute = async () => {
      const reply = page.waitForResponse((each) => each.request().method() === "POST");
      await block.getByRole("button", { name: "Execute" }).click();
      expect((await reply).status(), await (await reply).text()).toBeLessThan(300);
    };
    if (type === "text/plain")
      await block.getByPlaceholder("id", { exact: true }).fill((await shared.server.newGame()).slice(-22));
    await execute();
    if (type === "text/plain") return;
    for (const field of await block.locator(".opblock-section-request-body input[type=text]").all())
      await field.clear();
    await execute();
  });
});
