// @module-tag slow
import { describe, expect, test } from "vitest";
import { chromiumPath } from "../support/browser.ts";
import { serve } from "../support/cli.ts";
import { temporaryFolder } from "../support/folders.ts";
import { usePages } from "../support/pages.ts";
import { freePorts } from "../support/programs.ts";
import { startProxy } from "../support/proxy.ts";

describe.skipIf(!chromiumPath)("after an outage the page says what happened", () => {
  const { shared, open, openGame } = usePages();

  async function openThroughProxy(puzzle) {
    const proxy = await startProxy(shared.server);
    return { proxy, ...(await openGame(puzzle, { server: proxy.server })) };
  }

  test("a move that never arrived was not made, and the next move is another's", async () => {
    const { proxy, page, path, server, shows } = await openThroughProxy();
    proxy.cutOff();
    await page.keyboard.type("ac");
    await shows("notice", "may or may not have been made");
    proxy.mend();
    await shows("notice", "Your move from A to C was not made.");
    await server.play(path, "AB");
    await shows("notice", /^The game changed elsewhere\.$/);
  });

  test.each([
    ["ab", "move from A to B"],
    ["u", "undo"],
    ["ry", "restart"],
  ])("after %s, a change that lost only its reply was made", async (keys, change) => {
    const { proxy, page, shows } = await openThroughProxy();
    await page.keyboard.type("ac");
    await shows("moves", "1");
    proxy.lose = ({ method }) => method === "POST" && "reply";
    await page.keyboard.type(keys);
    await shows("notice", `Your ${change} was made.`);
  });

  test("another's move that lands meanwhile is not taken for one's own", async () => {
    const { proxy, page, path, server, shows } = await openThroughProxy();
    proxy.cutOff();
    await page.keyboard.type("ac");
    await shows("notice", "may or may not");
    await server.play(path, "AB");
    proxy.mend();
    await shows("notice", "Your move from A to C was not made. The game changed elsewhere.");
  });

  test("a new game that could not be started says so, beside the result", async () => {
    const { proxy, page, press, shows } = await openThroughProxy({ disks: 1 });
    await page.keyboard.type("ac");
    await shows("card", "Perfect");
    proxy.cutOff();
    await press("Try 2 disks");
    await shows("card", /You won in 1 move.*that was not done/s);
    await press("Close");
    proxy.mend();
    await shows("notice", /not done\.$/);
    expect(await page.isVisible("#card")).toBe(false);
  });

  test("a link to a game is tried until the server answers", async () => {
    const proxy = await startProxy(shared.server);
    const path = await shared.server.newGame({ disks: 5 });
    proxy.lose = ({ url }) => url.includes("/games") && "request";
    const { shows } = await open(`/#${path.slice(-22)}`, { server: proxy.server });
    await shows("notice", "Trying again");
    proxy.mend();
    await shows("minimum", "31");
  });

  test("a game that was gone comes back with its store", async () => {
    const env = { PORT: String((await freePorts(1))[0]), HANOI_DATA_DIR: temporaryFolder() };
    const { page, server, shows } = await openGame({}, { server: await serve(env) });
    await server.stop();
    await shows("notice", "Lost the connection");
    const empty = await serve({ ...env, HANOI_DATA_DIR: temporaryFolder() });
    await shows("card", "expired or was deleted");
    await empty.stop();
    await serve(env);
    await shows("notice", "Drag a disk");
    await page.keyboard.type("ac");
    await shows("moves", "1");
    expect(await page.isVisible("#card")).toBe(false);
  });
});
