// @module-tag slow
import { describe, expect, test } from "vitest";
import { hanoi } from "../../src/index.ts";
import { RIGHT } from "../support/answers.ts";
import { chromiumPath } from "../support/browser.ts";
import { startHost } from "../support/host.ts";
import { usePages } from "../support/pages.ts";

describe.skipIf(!chromiumPath)("under a nested prefix in a host", () => {
  const { open } = usePages();
  const nested = (app) => app.register((school) => school.register(hanoi, { prefix: "/hanoi" }), { prefix: "/school" });
  const openInHost = async (address) => open(`/school/hanoi${address}`, { server: await startHost(nested) });

  test("a game is won", async () => {
    const { page, shows } = await openInHost("?disks=1");
    await page.locator(".disk").waitFor();
    await page.keyboard.type("ad");
    await shows("card", "Perfect");
  });

  test("an answer is graded", async () => {
    const { page, press, shows } = await openInHost("/grade");
    await page.getByLabel("Disks", { exact: true }).fill("3");
    await page.fill("#answer", RIGHT);
    await press("Grade");
    await shows("verdict", "Optimal");
  });

  test("an exam is set, and its link has the prefix", async () => {
    const { page, press } = await openInHost("/teach");
    await press("Set the exam");
    await expect.poll(() => page.textContent("body")).toContain("/school/hanoi/?sit=");
  });

  test("Swagger UI starts a game", async () => {
    const { page, press } = await openInHost("/docs");
    await page.click("#operations-Play-createGame .opblock-summary-control");
    await press("Try it out");
    await press("Execute");
    await expect.poll(() => page.textContent(".live-responses-table")).toContain("location: /school/hanoi/games/");
  });
});
