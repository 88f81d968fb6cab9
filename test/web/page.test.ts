// @module-tag slow
import axe from "axe-core";
import { describe, expect, test } from "vitest";
import { chromiumPath } from "../support/browser.ts";
import { hold, usePages } from "../support/pages.ts";

describe.skipIf(!chromiumPath)("the page in Chromium", () => {
  const { shared, open, openGame } = usePages();
  const pathOf = (page) => `/games/${page.url().slice(-22)}`;

  test("starts a game, keeps it in the address, and continues it after a reload", async () => {
    const { page, shows } = await open("/");
    await page.waitForURL(/#[\w-]{22}$/);
    await shows("task", /tower on B or C.*never onto a smaller/);
    await shows("notice", "Drag a disk");
    await page.keyboard.type("ad");
    await expect.poll(() => shared.server.history(pathOf(page))).toEqual(["AC"]);
    await page.reload();
    await shows("moves", "1");
  });

  test("after a refused drop, a key lifts the other disk and says so, and a pointer lifts none", async () => {
    const { page, path, server, peg, shows, lifted } = await openGame({}, { hasTouch: true });
    await peg("A").click();
    await peg("C").click();
    await peg("A").dragTo(peg("B"), { steps: 5 });
    await peg("C").tap();
    await peg("B").tap();
    await peg("A").press("Enter");
    await peg("B").press("Enter");
    await shows("notice", "Disk 3 cannot go on the smaller disk 1 on B. Disk 1 is lifted.");
    await page.keyboard.press("Escape");
    await peg("A").dragTo(peg("B"), { steps: 5 });
    await shows("notice", /on B\.$/);
    expect([await lifted(), await server.history(path)]).toEqual([[], ["AC", "AB", "CB"]]);
  });

  test("forgives a sliding tap and a high drop, and makes no move of Escape in a drag or of a held key", async () => {
    const { page, path, server, peg, shows, lifted } = await openGame();
    const middleOf = async (name) => {
      const { x, y, width, height } = await peg(name).boundingBox();
      return { x: x + width / 2, y: y + height / 2, top: y };
    };
    const [a, b, c] = await Promise.all([..."ABC"].map(middleOf));
    const drag = async (from, to, meanwhile) => {
      await page.mouse.move(from.x, from.y);
      await page.mouse.down();
      await page.mouse.move(to.x, to.y, { steps: 4 });
      await meanwhile?.();
      await page.mouse.up();
    };
    await drag(a, { ...a, x: a.x + 10 });
    await drag(c, { ...c, y: c.y + 10 });
    await drag(a, { ...b, y: b.top - 20 });
    await drag(c, b, () => page.keyboard.press("Escape"));
    await drag(c, { ...b, y: 1 });
    await shows("notice", "The disk went back");
    expect([await lifted(), await server.history(path)]).toEqual([[], ["AC", "AB"]]);

    for (let repeat = 0; repeat < 4; repeat++) await page.keyboard.down("ArrowLeft");
    await page.keyboard.press("c");
    await shows("notice", "Disk 3 cannot go");
  });

  test("a hint puts the disk back and gives its reason, and following it counts as help", async () => {
    const { page, path, server, press, shows, lifted } = await openGame({ disks: 2, goal: "C" });
    await page.keyboard.type("a");
    await press("Hint");
    await shows("notice", /move disk 1 from A to B\. .*disk 2/);
    expect(await lifted()).toEqual([]);
    await page.keyboard.type("abacbc");
    await shows("card", "Solved with help");
    expect([(await server.read(path)).assistedCount, await page.locator("#confetti i").count()]).toEqual([3, 0]);
  });

  test("lists the solution without moving, and plays it until Stop, which the keyboard can reach", async () => {
    const { page, path, server, press, shows } = await openGame({ disks: 7 });
    await press("List solution");
    await shows("solution", /^# Move disks 1-7 from A to C\n# Move disks 1-6/);
    expect(await server.history(path)).toEqual([]);
    await press("Play solution");
    await page.keyboard.press("Shift+Tab");
    await page.keyboard.press("Tab");
    await shows("moves", /^(?:[4-9]|\d\d)$/);
    await page.keyboard.press("Enter");
    await shows("solve", "Play solution");
    await press("One disk more");
    await shows("count", "8 disks");
  });

  test("lists the start of a solution that is too long for an outline", async () => {
    const { press, shows } = await openGame({ disks: 20 });
    await press("List solution");
    await shows("solution", /first 1000 moves.\nMove disk 1 from A to B\n/);
  });

  test("Russian letters and French digits go by their place on the keyboard, but a French q is no a", async () => {
    const { page, path, server, shows } = await openGame();
    const keys = { q: "KeyA", ф: "KeyA", с: "KeyC", "&": "Digit1", é: "Digit2" };
    await page.evaluate((keys) => {
      for (const [key, code] of Object.entries(keys)) dispatchEvent(new KeyboardEvent("keydown", { key, code }));
    }, keys);
    await shows("moves", "2");
    expect(await server.history(path)).toEqual(["AC", "AB"]);
  });

  test.each([{ colorScheme: "light" }, { colorScheme: "dark" }, { forcedColors: "active" }])(
    "with %j, the pegs and the base differ from what is behind them",
    async (options) => {
      const { page } = await openGame({}, options);
      const parts = [["#stage"], [".peg", "::before"], ["#board", "::after"]];
      const [behind, ...colours] = await page.evaluate(
        (parts) => parts.map(([name, part]) => getComputedStyle(document.querySelector(name), part).backgroundColor),
        parts,
      );
      for (const colour of colours) expect([behind, "rgba(0, 0, 0, 0)"]).not.toContain(colour);
    },
  );

  test("the pages do without what the build's oldest browsers lack", async () => {
    const fileAt = async (path) => (await fetch(shared.server.url + path)).text();
    expect(await fileAt("/style.css")).not.toMatch(/light-dark\(|:has\(/);
    for (const name of ["main", "grade", "teach", "replay"])
      expect(await fileAt(`/${name}.js`)).not.toMatch(/\.aria[A-Z]/);
  });

  test("asks before a restart, and counts undone moves against a limit", async () => {
    const { page, press, shows } = await openGame({ moveLimit: 10 });
    await page.keyboard.type("acabu");
    await shows("moves", "2 of 10");
    await press("Restart");
    await press("No");
    await page.keyboard.type("rrac");
    await shows("notice", "cannot go");
    await shows("moves", "2 of 10");
    await press("Restart");
    await press("Yes, restart");
    await shows("moves", "0 of 10");
  });

  test("only a game with moves is a step of Back, however quickly that is pressed", async () => {
    const { page, path, shows } = await openGame();
    await page.keyboard.type("ac+ac+++--");
    await expect.poll(() => page.evaluate(() => performance.getEntriesByName(`${origin}/games`).length)).toBe(6);
    await shows("count", "5 disks");
    const release = await hold(page, /games\/[\w-]+$/);
    await page.goBack();
    await page.goBack();
    release();
    await shows("minimum", /^7$/);
    expect(pathOf(page)).toBe(path);
    await page.goForward();
    await shows("minimum", "15");
    await shows("moves", "1");
  });

  test("an exercise link starts an exam of its own for each visitor, with the goal drawn and no help", async () => {
    const link = "/?disks=2&start=AC&goal=BC&moveLimit=5&exam=true&utm_source=mail";
    const [{ page, shows }, other] = [await open(link), await open(link)];
    for (const each of [page, other.page]) await each.waitForURL(/#/);
    expect(pathOf(page)).not.toBe(pathOf(other.page));
    expect(await page.locator("#goal div").allTextContents()).toEqual(["A", "B2", "C1"]);
    expect(await page.locator("#controls button:visible").allTextContents()).toEqual(["Give up"]);
    await page.keyboard.type("h");
    await shows("notice", "An exam does not allow that");
    await page.keyboard.type("accab");
    await page.keyboard.type("u");
    await shows("card", /Solved!.*1 move refused/s);
    await (await open("/?disk=4")).shows("card", /disk/);
  });

  test.each([
    ["no-preference", true],
    ["reduce", false],
  ])("shows moves made elsewhere, and with motion set to %s they glide: %s", async (reducedMotion, glides) => {
    const { page, path, server, shows } = await openGame({}, { reducedMotion });
    const session = await page.context().newCDPSession(page);
    await session.send("Animation.setPlaybackRate", { playbackRate: 0 });
    await server.play(path, "AC");
    await shows("position", "Peg C: 1");
    expect(await page.evaluate(() => document.getAnimations().length > 0)).toBe(glides);
  });

  test.each([
    ["light", 360, 640],
    ["dark", 640, 300],
  ])("in %s at %i×%i, all is on the screen and axe finds nothing", async (colorScheme, width, height) => {
    const { page, path, server, shows } = await openGame(
      { disks: 10, goal: "ABCABCABCA", moveLimit: 2_000_000 },
      { colorScheme, reducedMotion: "reduce", viewport: { width, height } },
    );
    await page.evaluate(axe.source);
    const faults = () =>
      page.evaluate(async () => [
        ...(await window.axe.run()).violations.map(({ id, nodes }) => [id, nodes[0].html]),
        ...[...document.querySelectorAll("main button, dd, #news, #goal")]
          .filter((each) => each.getBoundingClientRect().bottom > innerHeight || document.body.scrollWidth > innerWidth)
          .map((each) => each.outerHTML),
      ]);
    await page.keyboard.type("ha");
    await shows("notice", "Hint");
    expect(await faults()).toEqual([]);
    await server.play(path, (await server.http.get(`${path}/solution`)).text);
    await shows("card", "Solved with help");
    expect(await faults()).toEqual([]);
  });
});
