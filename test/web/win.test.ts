import { describe, expect, test } from "vitest";
import { chromiumPath } from "../support/browser.ts";
import { usePages } from "../support/pages.ts";

describe.skipIf(!chromiumPath)("the page in Chromium", () => {
  const { openGame } = usePages();

  test("takes a whole game typed at once, and celebrates on a card that takes the focus and closes", async () => {
    const { page, path, server, shows } = await openGame();
    await page.evaluate(
      (keys) => keys.map((key) => dispatchEvent(new KeyboardEvent("keydown", { key }))),
      ["ArrowLeft", "ArrowRight", ..."ablk13", "ArrowDown", ..."ascjl"],
    );
    await shows("card", /Perfect.*7 moves/s);
    expect(await server.history(path)).toEqual(["AC", "AB", "CB", "AC", "BA", "BC", "AC"]);
    expect(await page.evaluate(() => document.activeElement.id)).toBe("card");
    await page.keyboard.press("Escape");
    expect(await page.isVisible("#card")).toBe(false);
  });
});
