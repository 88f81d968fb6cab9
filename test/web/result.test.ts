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
    expect(await page.getAttribute("#undo", "aria-disabled")).toBe("true");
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

  test("the clock follows a restart that was made while the page was hidden", async () => {
    const { page, path, server, shows } = await openGame();
    const hide = (value) =>
      page.evaluate((value) => {
        Object.defineProperty(document, "hidden", { value, configurable: true });
        document.dispatchEvent(new Event("visibilitychange"));
      }, value);
    await page.keyboard.type("ac");
    await shows("time", "0:02");
    await hide(true);
    await server.http.post(`${path}/reset`);
    await server.play(path, "AC\nAB\nCB\nAC\nBA\nBC\nAC");
    await hide(false);
    await shows("card", "Time: 0:00");
  });

  test("a win has one time in two browsers, though its first move was undone", async () => {
    const { page, path, shows } = await openGame({ disks: 2 });
    vi.setSystemTime(Date.now());
    onTestFinished(() => vi.useRealTimers());
    await page.keyboard.type("ac");
    await shows("moves", "1");
    vi.setSystemTime(Date.now() + 300_000);
    await page.keyboard.type("uabac");
    await shows("moves", "2");
    vi.setSystemTime(Date.now() + 60_000);
    await page.keyboard.type("bc");
    await shows("card", "Time: 1:00");
    await (await open(`/#${path.slice(-22)}`)).shows("card", "Time: 1:00");
  });

  test("a win goes to the page that made the last move", async () => {
    const first = await openGame({ disks: 2 });
    await first.page.keyboard.type("ab");
    await first.shows("moves", "1");
    const second = await open(`/#${first.path.slice(-22)}`);
    await second.page.keyboard.type("acbc");
    await second.shows("card", /Perfect.*You won in 3/);
    await first.shows("card", /Solved!Won in 3/);
  });

  test("a first move to the other peg leaves the listed solution, though it is as short", async () => {
    const { page, shows } = await openGame();
    await page.keyboard.type("o");
    await shows("solution [aria-current]", "from A to C");
    await page.keyboard.type("ab");
    await shows("strayed", "You have left");
    expect(await page.locator("[aria-current]").count()).toBe(0);
    await page.keyboard.type("uac");
    await shows("solution [aria-current]", "disk 2 from A to B");
  });

  test("the next size can be tried after the won game has expired", async () => {
    const { page, path, server, press, shows } = await openGame({ disks: 1 });
    await page.keyboard.type("ac");
    await shows("card", "Perfect");
    await server.http.delete(path);
    await shows("card", "expired");
    await press("Try 2 disks");
    await shows("count", "2 disks");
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
