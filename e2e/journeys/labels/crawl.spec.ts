import { expect } from "@playwright/test";
import { test } from "../../src/test";
import { NOT_THEIRS, wordsOn } from "./crawl";

test("the words that a label's crawl refuses are found in the demo", async ({ page }) => {
  for (const [path, word] of Object.entries({ "/": "Poshak", "/men": "Men", "/bn": "পুরুষ" })) {
    await page.goto(path);
    expect((await wordsOn(page)).match(NOT_THEIRS)).toContain(word);
  }
});
