// @module-tag slow
import { describe, expect, test } from "vitest";
import { chromiumPath } from "../support/browser.ts";
import { usePages } from "../support/pages.ts";

describe.skipIf(!chromiumPath)("an exam in a real room", () => {
  const { shared, open } = usePages();

  async function openExam(terms, query = "") {
    const { path, code } = await shared.server.setExam(terms);
    const tab = await open(`/?sit=${code}${query}`);
    return {
      ...tab,
      path,
      link: `${shared.server.url}/?sit=${code}`,
      nameField: tab.page.getByLabel("Your name"),
      async startAs(name) {
        await tab.page.getByLabel("Your name").fill(name);
        await tab.press("Start");
        await tab.page.locator(".disk").first().waitFor();
      },
      rows: async () =>
        (await shared.server.read(path)).sittings.map((row) => `${row.name} ${row.attempt}.${row.puzzleNumber}`),
    };
  }

  test("a pupil goes through the puzzles, and the next pupil is asked for a name", async () => {
    const room = await openExam({ title: "Week 3", puzzles: [{ disks: 1 }, { disks: 1 }] }, "&name=Ada");
    await room.shows("exam-title", "Week 3");
    await expect.poll(() => room.nameField.inputValue()).toBe("Ada");
    await room.startAs("Ada");
    await room.page.keyboard.type("acr");
    await room.shows("card-button", "Next puzzle");
    await room.page.reload();
    await room.press("Next puzzle");
    await room.shows("aim", "Puzzle 2 of 2");
    await room.page.keyboard.type("acr");
    await room.nameField.waitFor();
    expect(await room.nameField.inputValue()).toBe("");
    await room.startAs("Ada");
    expect(await room.rows()).toEqual(["Ada 1.1", "Ada 1.2", "Ada 2.1"]);
  });

  test("a reload goes on with a sitting. So does its name after a closed tab, but Back does not", async () => {
    const room = await openExam({ disks: 3 });
    await room.startAs("Ada");
    await room.page.keyboard.type("ac");
    await room.shows("moves", "1");
    await room.page.reload();
    await room.shows("notice", "Welcome back");

    await room.page.goto(`${shared.server.url}/grade`);
    await room.page.goBack();
    await room.startAs("Bo");
    await room.page.goto(room.link);
    await room.startAs(" ADA");
    await room.shows("moves", "1");
    expect([room.page.url(), await room.rows()]).toEqual([room.link, ["Ada 1.1", "Bo 1.1"]]);
  });

  test("neither a lost reply to Start nor a double click on giving up starts a sitting", async () => {
    const room = await openExam({ puzzles: [{}, {}] });
    const loseReply = async (route) => {
      await route.fetch();
      await route.abort();
    };
    await room.page.route("**/games", loseReply, { times: 1 });
    await room.nameField.fill("Ada");
    await room.press("Start");
    await room.shows("trouble", "Cannot reach");
    await room.startAs("Ada");

    await room.press("Give up");
    await room.press("Yes, give up");
    await room.shows("card-button", "Next puzzle");
    await room.page.locator("#card-button").dispatchEvent("click", { detail: 2 });
    await room.page.goto(room.link);
    await room.nameField.waitFor();
    expect(await room.rows()).toEqual(["Ada 1.1"]);
  });

  test("a link says at once that its exam is closed or unknown", async () => {
    const { path, code } = await shared.server.setExam();
    await shared.server.http.post(`${path}/close`);
    for (const [sit, text] of [
      [code, "This exam is closed"],
      ["NOPE", "No exam was found"],
    ]) {
      const { page, shows } = await open(`/?sit=${sit}`);
      await shows("card-text", text);
      expect(await page.getByLabel("Your name").isVisible()).toBe(false);
    }
  });

  test("a teacher sets several puzzles in plain words, finds the exam again, and forgets it", async () => {
    const { page, press, shows } = await open("/teach");
    await page.getByLabel("Title").fill("Week 5");
    await press("Add a puzzle");
    const second = page.getByRole("group", { name: "Puzzle 2" });
    await second.getByRole("combobox").selectOption("A scramble");
    await second.getByLabel("Moves to solve").fill("99");
    await press("Set the exam");
    await second.getByText(/^Puzzle 2, Moves to solve: /).waitFor();
    await second.getByLabel("Moves to solve").fill("8");
    await press("Set the exam");
    await shows("terms", "4 disks from A to C.4 disks from a scramble that takes 8 moves to C.");

    await page.goto(`${shared.server.url}/teach`);
    await page.getByRole("link", { name: "Week 5" }).click();
    await expect.poll(() => page.title()).toContain("Results: Week 5");
    await page.goto(`${shared.server.url}/teach`);
    await press("Forget");
    await press("Yes, forget");
    await page.reload();
    await page.locator("#form").waitFor();
    expect(await page.locator("#my-exams").isVisible()).toBe(false);
  });

  test("opening an exam's results lists it, and a double click on Forget only asks", async () => {
    const { page } = await open("/teach");
    for (const title of ["One", "Two"]) {
      await page.goto(`${shared.server.url}/teach#${(await shared.server.setExam({ title })).id}`);
      await page.getByText("Bookmark this page").waitFor();
      await expect.poll(() => page.title()).toContain(title);
    }
    await page.getByRole("link", { name: "Teach" }).click();
    await page.getByRole("button", { name: "Forget" }).first().dblclick();
    await page.getByText("does not delete the exam").waitFor();
    expect(await page.locator("#exam-list a").allTextContents()).toEqual(["Two", "One"]);
  });

  test("the form takes no empty Disks or Position, and puts the focus on the field at fault", async () => {
    const { page, press, shows } = await open("/teach");
    const focused = () => page.evaluate(() => document.activeElement.name);
    await page.getByRole("combobox").selectOption("A position that I type");
    await page.getByLabel("Disks").fill("");
    await press("Set the exam");
    expect(await focused()).toBe("puzzles.0.disks");
    await page.keyboard.type("2\n");
    expect(await focused()).toBe("puzzles.0.start");
    await page.keyboard.type("AZ");
    await press("Set the exam");
    await shows("trouble", /^Puzzle 1, Start: /);
    expect(await focused()).toBe("puzzles.0.start");
  });

  test("a pupil ends on the result of the whole exam, also after a reload", async () => {
    const room = await openExam({ puzzles: Array(3).fill({ disks: 1 }) });
    await room.startAs("Ada");
    for (const next of [2, 3]) {
      await room.page.keyboard.type("gy");
      await room.press("Next puzzle");
      await room.shows("aim", `Puzzle ${next} of 3`);
    }
    await room.page.keyboard.type("ac");
    const result = /^Exam finishedYour result: 1 of 3 puzzles solved, 1 in the fewest moves. Score: 33%/;
    await room.shows("card", result);
    await room.page.reload();
    await Promise.all([room.page.waitForEvent("popup"), room.page.getByRole("link", { name: "Replay" }).click()]);
    await room.shows("card", result);
    expect(await room.rows()).toEqual(["Ada 1.1", "Ada 1.2", "Ada 1.3"]);
    expect(await room.page.locator("a[href*=teach]").count()).toBe(0);
  });

  test('"Not you?" leads to an empty form, and leaves the sitting as it is', async () => {
    const room = await openExam({ disks: 3 });
    await room.startAs("Ada");
    await room.page.keyboard.type("ac");
    await room.shows("moves", "1");
    await room.press("Not you?");
    await room.page.reload();
    expect(await room.nameField.inputValue()).toBe("");
    await room.startAs("Ada");
    await room.shows("moves", "1");
    expect(await room.rows()).toEqual(["Ada 1.1"]);
  });

  const offers = (page) => page.locator("#news button, #controls > *, #task button").allTextContents();

  test.each([
    ["in a puzzle", "ab", "–"],
    ["between puzzles", "gy", "0:0"],
    ["after the last puzzle", "gyngy", "0:0"],
  ])("an exam that is closed %s offers no way on", async (_, keys, time) => {
    const room = await openExam({ puzzles: [{}, {}] });
    await room.startAs("Ada");
    for (const key of keys) {
      await room.page.keyboard.press(key);
      if (key === "n") await room.shows("aim", "Puzzle 2");
    }
    await expect.poll(() => room.page.textContent("main")).toMatch(/Moves1|given up/);
    await shared.server.http.post(`${room.path}/close`);
    await room.shows("card", "The exam is closed. Your result: 0 of 2");
    await expect.poll(() => offers(room.page)).toEqual(["Close", "Replay"]);
    await room.shows("time", time);
  });

  test("deleting an exam asks first, and then takes its names and its link off every page", async () => {
    const room = await openExam({ title: "Week 6" });
    await room.startAs("Ada");
    const { id, code, sittings } = await shared.server.read(room.path);
    const handout = await open(`/teach?handout=${code}`);
    const replay = await open(`/replay#${sittings[0].game}`);
    const colleague = await open(`/teach#${id}`);
    const teacher = await open(`/teach#${id}`);
    await handout.shows("projected", /\?sit=.*only on this machine/s);
    expect(await handout.page.locator("a").count()).toBe(0);
    await replay.shows("heading", "Ada");
    await colleague.shows("rows", "Ada");

    await teacher.press("Delete the exam");
    await teacher.shows("actions", "names too");
    await teacher.press("Yes, delete");
    await teacher.shows("notice", "was deleted");
    await expect.poll(() => teacher.page.evaluate(() => document.activeElement.tagName)).toBe("MAIN");
    await shared.server.http.get(room.path).expect(404);
    for (const { page } of [room, handout, replay, colleague, teacher]) {
      await expect.poll(() => page.textContent("body")).not.toMatch(/Ada|sit=|Week 6/);
    }
    expect(await offers(room.page)).toEqual([]);
    await teacher.page.getByRole("link", { name: "Teach" }).click();
    await teacher.page.locator("#form").waitFor();
    expect(await teacher.page.locator("#my-exams").count()).toBe(0);
  });

  test("a running sitting opens in a new tab of the teacher's browser, and in no other browser", async () => {
    const { id, code } = await shared.server.setExam();
    await shared.server.newGame({ sit: code, name: "Ada" });
    const { page } = await open(`/teach#${id}`);
    const link = page.getByRole("link", { name: "Ada" });
    const [tab] = await Promise.all([page.context().waitForEvent("page"), link.click({ button: "middle" })]);
    await tab.getByText("Replay: Ada").waitFor();
    await (await open(`/${await link.getAttribute("href")}`)).shows("notice", "only in a browser that has opened");
  });

  test("the views that a teacher projects show neither the exam's secret nor a running sitting's id", async () => {
    const { id, code } = await shared.server.setExam();
    const sitting = (await shared.server.newGame({ sit: code, name: "Ada" })).slice(-22);
    const { page, shows } = await open(`/teach#${id}`);
    for (const [link, element, text] of [
      ["Show it to the class", "projected-link", `?sit=${code}`],
      ["Ada", "heading", "Replay: Ada"],
    ]) {
      await page.getByRole("link", { name: link }).click();
      await shows(element, text);
      expect(page.url() + (await page.content())).not.toMatch(new RegExp(`${id}|${sitting}`));
      await page.goBack();
    }
  });

  test("on a phone, every value of the results is in view, and says how its sitting ended", async () => {
    const { id, path, code } = await shared.server.setExam({ moveLimit: 1 });
    await shared.server.play(await shared.server.newGame({ sit: code, name: "Ada" }), "AB");
    await shared.server.http.post(`${await shared.server.newGame({ sit: code, name: "Bo" })}/resign`);
    await shared.server.newGame({ sit: code, name: "Cy" });
    await shared.server.http.post(`${path}/close`);
    const { page, shows } = await open(`/teach#${id}`, { viewport: { width: 360, height: 640 } });
    await shows("rows", /AdaOut of moves.*BoGave up.*CyExam closed/);
    const rightEdges = await page.$$eval("td", (cells) => cells.map((cell) => cell.getBoundingClientRect().right));
    expect(Math.max(...rightEdges)).toBeLessThanOrEqual(360);
  });
});
