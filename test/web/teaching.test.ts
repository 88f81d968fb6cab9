// @module-tag slow
import axe from "axe-core";
import { describe, expect, test } from "vitest";
import { chromiumPath } from "../support/browser.ts";
import { usePages } from "../support/pages.ts";
import { startProxy } from "../support/proxy.ts";

describe.skipIf(!chromiumPath)("teaching and grading in Chromium", () => {
  const { shared, open } = usePages();

  test("under a base path, an exam is set, sat twice, watched and closed", async () => {
    const { server } = await startProxy(shared.server);
    const teacher = await open("/teach", { server });
    await teacher.page.getByLabel("Title").fill("<i>Quiz</i>");
    await teacher.page.getByLabel("Disks").fill("2");
    await teacher.page.getByLabel("Move limit").fill("2");
    await teacher.shows("warning", "cannot be won");
    await teacher.page.getByLabel("Move limit").fill("9");
    await teacher.page.keyboard.press("Enter");
    await teacher.shows("heading", "<i>Quiz</i>");

    expect(await teacher.page.getByText("only on this machine").isVisible()).toBe(true);
    const link = await teacher.page.textContent("#link");
    const sitter = await open(link.slice(server.url.length), { server });
    await sitter.page.getByLabel("Your name").pressSequentially("<b>Ada");
    await sitter.page.keyboard.press("Enter");
    await sitter.shows("sitter", "<b>Ada");
    await sitter.shows("time", /0:0[1-9]/);
    await sitter.page.keyboard.type("abab");
    await sitter.shows("refused", "1");
    await sitter.press("Give up");
    await sitter.press("Yes, give up");
    await sitter.press("Start a new attempt");
    await sitter.page.getByLabel("Your name").fill("<b>Ada");
    await sitter.press("Start");
    await sitter.shows("moves", "0 of 9");
    await sitter.page.keyboard.type("abacbc");
    await sitter.shows("card", "You won");

    const rows = () => teacher.page.locator("#rows tr").allInnerTexts();
    await expect
      .poll(rows)
      .toEqual([
        expect.stringMatching(/^<b>Ada\sGave up\s1 \/ 3\s1\s1/),
        expect.stringMatching(/Solved\s3 \/ 3\s0\s2/),
      ]);
    await teacher.press("Close the exam");
    await teacher.press("Yes, close");
    await teacher.shows("state", "Closed: 2 sittings");
    await teacher.page.locator("#rows a").first().click();
    await teacher.press("First mistake");
    await teacher.shows("caption", /refused/i);
  });

  test("the replay follows a sitting, and cannot make a move", async () => {
    const { code } = await shared.server.setExam({ disks: 3 });
    const path = await shared.server.newGame({ sit: code, name: "Ada" });
    const methods = new Set();
    const prepare = (page) => page.on("request", (request) => methods.add(request.method()));
    const { page, peg, press, shows } = await open(`/replay#${path.slice(-22)}`, { prepare });
    await shows("heading", "Replay: Ada");
    await peg("A").dragTo(peg("C"), { steps: 5 });
    await page.keyboard.type("ac");
    await shared.server.play(path, "AB");
    await shows("caption", "from A to B");
    await press("Back");
    await shows("caption", /start/i);
    await shared.server.play(path, "AC\nAC");
    await shows("result", "1 move refused");
    await page.getByRole("slider").press("End");
    await shows("caption", "Refused: a list of moves, at one from A to C");
    expect([[...methods], await shared.server.history(path)]).toEqual([["GET"], ["AB"]]);
  });

  test("/grade opens at its example's mistake, marks the lines that it read, and takes a file", async () => {
    const { page, press, shows } = await open("/grade", { server: (await startProxy(shared.server)).server });
    const roles = () => page.$$eval("#lines li", (items) => items.map((item) => item.className));
    await press("Try an example");
    await shows("caption", /^Move 5.*did not bring the goal closer/);
    expect(await roles()).toEqual(["", "read", "read", "read", "read", "wasted", "fault", ""]);
    await press("Next");
    await shows("caption", "Disk 2 cannot go");
    await shows("lines [aria-current]", "Move disk 2 from B to C");

    await page.getByLabel("Disks", { exact: true }).fill("1");
    await page.evaluate(() => {
      const dataTransfer = new DataTransfer();
      const utf16 = Uint16Array.from("\ufeff<i>Easy.\r\nA -> C\r\n", (character) => character.charCodeAt(0));
      dataTransfer.items.add(new File([utf16], "answer.txt"));
      dispatchEvent(new DragEvent("drop", { dataTransfer }));
    });
    await shows("verdict", /optimal/i);
    await shows("lines", "<i>Easy.");
    expect(await roles()).toEqual(["", "read"]);
  });

  async function gradeTwoFiles(page) {
    await page.getByLabel("Disks", { exact: true }).fill("1");
    const fileOf = (name) => ({ name, mimeType: "", buffer: Buffer.from("AC") });
    await page.locator("#file").setInputFiles(["a-file-whose-name-is-really-rather-long.txt", "b.txt"].map(fileOf));
    await page.getByRole("button", { name: "b.txt" }).click();
  }

  test.each(["light", "dark"])("in %s at 360 px, each page fits and axe finds nothing", async (colorScheme) => {
    const { id, code } = await shared.server.setExam({ disks: 3, title: "A quiz" });
    const path = await shared.server.newGame({ sit: code, name: "A sitter whose name is rather long" });
    await shared.server.play(path, "BC");
    const pages = [
      ["/teach", "#form"],
      [`/teach#${id}`, "#rows tr"],
      [`/teach?handout=${code}`, "#projected"],
      [`/?sit=${code}`, "#name"],
      [`/replay#${path.slice(-22)}`, ".disk"],
      ["/grade", ".disk"],
      ["/grade?several", ".disk"],
    ];
    for (const [address, ready] of pages) {
      const { page } = await open(address, { colorScheme, viewport: { width: 360, height: 640 } });
      if (address === "/grade") await page.getByText("Try an example").click();
      if (address === "/grade?several") await gradeTwoFiles(page);
      if (address.includes("teach#")) await page.getByText("Delete the exam").click();
      await page.locator(ready).first().waitFor();
      await page.evaluate(axe.source);
      const found = await page.evaluate(async () => ({
        faults: (await window.axe.run()).violations.map(({ id, nodes }) => [id, nodes[0].html]),
        width: document.documentElement.scrollWidth,
      }));
      expect(found, address).toEqual({ faults: [], width: 360 });
    }
  });
});
