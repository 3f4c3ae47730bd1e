import { expect } from "@playwright/test";
import { expectAccessible, visit } from "poshak/qa/checks";
import { ContentPage } from "poshak/qa/pages/content";
import { FramePage } from "poshak/qa/pages/frame";
import { test } from "poshak/qa/test";

const tag = ["@mf-content"];
const EFFECTIVE = "Effective date: 12-Oct-2025";
const PAGES = {
  "About Us": ["founded in 2025", "refined, comfortable, simple clothing for men and women"],
  "Terms & Conditions": [EFFECTIVE, "within 3 days of delivery"],
  "Privacy Policy": [EFFECTIVE, "What we collect, and why"],
  "Return & Refund": [EFFECTIVE, "within 3 days of delivery", "reported within 48 hours"],
};

test("the story and the policies state the shop's dates and periods", { tag }, async ({ page }) => {
  const content = new ContentPage(page);
  await visit(page, "/help");
  for (const [name, facts] of Object.entries(PAGES)) {
    await new FramePage(page).footer.getByRole("link", { name }).click();
    await expect(content.title).toContainText(name);
    for (const fact of facts) await expect(content.main).toContainText(fact);
    await expectAccessible(page);
  }
});
