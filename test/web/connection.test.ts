// @module-tag slow
import { describe, expect, test } from "vitest";
import { chromiumPath } from "../support/browser.ts";
import { serve } from "../support/cli.ts";
import { hold, usePages } from "../support/pages.ts";

describe.skipIf(!chromiumPath)("the page shows what the server has", () => {
  const { open, openGame } = usePages();
  const withoutStream = { prepare: (page) => page.route("**/events", (route) => route.abort()) };

  test("a hung server gets a sign, and one undo of three", async () => {
    const { page, path, server, press, shows } = await openGame({}, { server: await serve() });
    await server.play(path, "AC\nAB\nCB");
    await shows("moves", "3");
    server.signal("SIGSTOP");
    for (let count = 0; count < 3; count++) await press("Undo");
    await shows("notice", "Waiting for the server");
    await press("Undo");
    server.signal("SIGCONT");
    await shows("notice", "was ignored");
    await page.keyboard.type("h");
    await shows("notice", "Hint");
    expect(await server.history(path)).toEqual(["AC", "AB"]);
  });

  test("a change that got no answer is announced if it turns up late", async () => {
    const { page, path, server, shows } = await openGame();
    await page.route("**/moves?version*", (route) => route.abort());
    await page.keyboard.type("ac");
    await shows("notice", "was not made");
    await server.play(path, "AC");
    await shows("notice", "Your move from A to C was made");
  });

  test("a lifted disk stays lifted through another's move, as long as it is on top", async () => {
    const { page, path, server, shows, lifted } = await openGame({ disks: 3, start: "AAC" });
    await page.keyboard.type("a");
    await shows("notice", "Disk 2 is lifted");
    await server.play(path, "CB");
    await shows("moves", "1");
    expect(await lifted()).toEqual(["2"]);
    await server.play(path, "BA");
    await shows("notice", "changed elsewhere, so disk 2 is no longer lifted");
  });

  test("undo in two tabs at once takes back one move", async () => {
    const first = await openGame();
    const { path, server } = first;
    await server.play(path, "AC\nAB");
    const second = await open(`/#${path.slice(-22)}`);
    for (const tab of [first, second]) await tab.shows("moves", "2");
    const release = await hold(second.page, "**/undo*");
    await second.press("Undo");
    await first.press("Undo");
    await first.shows("moves", "1");
    release();
    await second.shows("notice", "changed elsewhere, so that was not done");
    expect(await server.history(path)).toEqual(["AC"]);
  });

  test("a hint for a position that has passed is not shown", async () => {
    const { page, path, server, shows } = await openGame({}, withoutStream);
    const release = await hold(page, "**/hint", { repliesOnly: true });
    await page.keyboard.type("h");
    await shows("notice", "Waiting");
    await server.play(path, "AC");
    // The page learns of the move only once it has stopped waiting, and must then drop the hint.
    release();
    await shows("moves", "1");
    expect(await page.locator(".hinted").count()).toBe(0);
  });

  test("without a stream the page says that it is not live, and still follows the game", async () => {
    const { page, path, server, shows } = await openGame({}, withoutStream);
    await page.locator("#not-live").waitFor();
    await server.play(path, "AC");
    await shows("moves", "1");
    await page.unroute("**/events");
    await page.locator("#not-live").waitFor({ state: "hidden" });
  });

  test("a tab in the background opens no stream", async () => {
    const streams = [];
    const { page, shows } = await openGame(
      {},
      {
        async prepare(each) {
          each.on("request", (request) => request.url().endsWith("/events") && streams.push(request));
          await each.addInitScript(() => Object.defineProperty(document, "hidden", { value: true }));
        },
      },
    );
    await page.keyboard.type("ac");
    await shows("moves", "1");
    expect(streams).toEqual([]);
  });

  test("the clock goes by the server's time, and has hours", async () => {
    const wrongClock = { prepare: (page) => page.clock.setFixedTime(Date.now() + 5 * 3_600_000) };
    const { page, shows } = await openGame({}, wrongClock);
    await page.keyboard.type("ac");
    await shows("moves", "1");
    await page.clock.setFixedTime(Date.now() + 7 * 3_600_000);
    await expect
      .poll(async () => {
        await page.clock.setFixedTime((await page.evaluate(() => Date.now())) + 2 * 3_600_000);
        return page.textContent("#time");
      })
      .toMatch(/^\d+:\d\d:\d\d$/);
    await page.keyboard.type("ab");
    await shows("time", /^0:\d\d$/);
  });

  test("a game that has gone can only give way to another, or start again with its puzzle and its limit", async () => {
    const puzzle = { disks: 4, start: "ACCA", goal: "B", moveLimit: 20 };
    const { page, path, server, press, shows } = await openGame(puzzle);
    await server.http.delete(path);
    await shows("card", "expired or was deleted");
    expect(await page.locator("#controls [aria-disabled=false]").allTextContents()).toEqual([
      "−",
      "+",
      "Scramble",
      "Restart",
    ]);
    await press("New game");
    await page.waitForURL((url) => !path.endsWith(url.hash.slice(1)));
    expect(await server.read(`/games/${page.url().slice(-22)}`)).toMatchObject(puzzle);
  });

  test("an unknown id is not said to have expired", async () => {
    const { page, press, shows } = await open("/#<b>x");
    await shows("card", "no game with this id");
    await press("New game");
    await page.waitForURL(/#[\w-]{22}$/);
  });
});
