// @module-tag slow
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { chromiumPath } from "../support/browser.ts";
import { usePages } from "../support/pages.ts";

describe.skipIf(!chromiumPath)("the page's result is true", () => {
  const { open, openGame } = usePages();
  const WIN = "abacbc";

  test("a hint counts as help after a reload, until the game is restarted", async () => {
    const { page, press, shows } = await openGame({ disks: 2, goal: "C" });
    await press("Hint");
    await shows("notice", "Hint");
    await page.reload();
    await page.keyboard.type(WIN);
    await shows("card", /Solved with help.*Solved in 3 moves, with help\./s);
    await press("Try it alone");
    await shows("moves", "0");
    await page.keyboard.type(WIN);
    await shows("card", "Perfect");
  });

  test("the solver's undone moves are not counted in the result", async () => {
    const { page, path, server, shows } = await openGame({ disks: 2, goal: "C" });
    await server.play(path, "AB\nAC", "?assisted=true");
    await shows("moves", "2");
    await page.keyboard.type("uup");
    await shows("card", "Solved in 3 moves, with help.");
  });

  test.each([1280, 360])("at %i px a learner plays along with the list, on a board that stays", async (width) => {
    const { page, peg, press, shows } = await openGame({ disks: 2, goal: "C" }, { viewport: { width, height: 720 } });
    await press("List solution");
    await shows("solution [aria-current]", "Move disk 1 from A to B");
    expect(await page.$eval("#listing", (list) => list.scrollWidth - list.clientWidth)).toBe(0);
    const box = await peg("C").boundingBox();
    await peg("A").click();
    expect(await peg("C").boundingBox()).toEqual(box);
    await peg("B").click();
    await shows("solution [aria-current]", "Move disk 2 from A to C");
    await peg("A").dragTo(peg("C"), { steps: 5 });
    await page.keyboard.type("bc");
    await shows("card", "Solved with help");
  });

  test("the focus goes to the list's button when the list closes", async () => {
    const { page, shows } = await openGame();
    await page.keyboard.type("o");
    await shows("solution", "Move disk");
    await page.keyboard.press("Escape");
    await expect.poll(() => page.evaluate(() => document.activeElement.id)).toBe("outline");
  });

  test("a watcher has not won, and no undo is offered at the limit", async () => {
    const { page, path, server, shows } = await openGame({ disks: 1, moveLimit: 1 });
    await server.play(path, "AC");
    await shows("card-text", /^Won in 1 move/);
    expect(await page.getAttribute("[data-command=undo]", "aria-disabled")).toBe("true");
  });

  test("an exam says how its limit was used", async () => {
    const { page, path, server, shows } = await openGame({ disks: 1, moveLimit: 2, exam: true });
    await server.play(path, "BC");
    await shows("refused", "1");
    await page.keyboard.type("ac");
    await shows("card", "2 of 2 used: 1 played and 1 move refused");
  });

  test("an exercise survives &amp;, leaves the address with its game, and returns with Back", async () => {
    const { page, shows } = await open("/?disks=4&amp;goal=B&amp;moveLimit=9");
    await shows("notice", "cannot be won: the limit is 9 moves, and the shortest solution has 15");
    const exercise = page.url();
    await page.keyboard.type("+-");
    await page.waitForURL((url) => url.search === "");
    await shows("count", "4 disks");
    await page.goBack();
    await shows("moves", "0 of 9");
    expect(page.url()).toBe(exercise);
  });

  test("the clock runs on when the first move is undone, and follows a restart made while hidden", async () => {
    const { page, path, server, shows } = await openGame();
    const hide = (value) =>
      page.evaluate((value) => {
        Object.defineProperty(document, "hidden", { value, configurable: true });
        document.dispatchEvent(new Event("visibilitychange"));
      }, value);
    await page.keyboard.type("ac");
    await shows("time", "0:02");
    await page.keyboard.type("u");
    await shows("moves", "0");
    expect(await page.textContent("#time")).not.toMatch(/^0:0[01]/);
    await hide(true);
    await server.http.post(`${path}/reset`);
    await server.play(path, "AC\nAB\nCB\nAC\nBA\nBC\nAC");
    await hide(false);
    await shows("card", "Time: 0:00");
  });

  test("a finished game's time is the same after a reload, though its first move was undone", async () => {
    const { page, shows } = await openGame({ disks: 2 });
    vi.setSystemTime(Date.now());
    onTestFinished(() => vi.useRealTimers());
    const hasAskedForTime = page.waitForResponse(/moves\?offset=0/);
    await page.keyboard.type("ac");
    await (await hasAskedForTime).finished();
    vi.setSystemTime(Date.now() + 300_000);
    await page.keyboard.type("uabacbc");
    await shows("card", "Time: 5:00");
    await page.reload();
    await shows("card", "Time: 5:00");
  });

  test("a win is not called the player's own if another made some of its moves", async () => {
    const { page, path, server, shows } = await openGame({ disks: 2 });
    await page.keyboard.type("ab");
    await shows("moves", "1");
    await server.play(path, "AC BC");
    await shows("card", /Solved!\s+Won in 3/);
  });

  test.each([
    ["a listing that is still on screen counts", "o", "#listing", "Solved with help"],
    ["an earlier hint does not count", "h", ".peg.hinted", "Perfect"],
  ])("after a restart elsewhere, %s as help", async (_, key, help, title) => {
    const { page, path, server, shows } = await openGame({ disks: 2 });
    await page.keyboard.type(`ab${key}`);
    await page.locator(help).waitFor();
    await server.http.post(`${path}/reset`);
    await shows("moves", "0");
    for (const arrow of ["Left", "Down", "Left", "Right", "Down", "Right"]) await page.keyboard.press(`Arrow${arrow}`);
    await shows("card-title", title);
  });

  test("a double click on the next size starts only that", async () => {
    const { page, shows } = await openGame({ disks: 1 });
    await page.keyboard.type("ac");
    await page.getByRole("button", { name: "Try 2 disks" }).dblclick();
    await shows("count", "2 disks");
    await page.keyboard.type("ac");
    await shows("moves", "1");
    expect(await page.textContent("#count")).toBe("2 disks");
  });

  test("Back returns to a linked game that has no moves yet", async () => {
    const { page, path, shows } = await openGame({ disks: 5 });
    await page.keyboard.type("+");
    await shows("count", "6 disks");
    await page.goBack();
    await shows("count", "5 disks");
    expect(page.url()).toContain(path.slice(-22));
  });
});
