import { expect, test } from "vitest";
import { numberedSlug, wordpressSlug } from "./wordpress-slug";

test.each([
  ["I'm in LOVE with WordPress!!!1", "im-in-love-with-wordpress1"],
  ["Men’s Shirt & Tie – 100% Cotton", "mens-shirt-tie-100-cotton"],
  ["Kurti (Red/Blue), v2.0", "kurti-red-blue-v2-0"],
  ["Crème Brûlée™ <b>Tee</b> 2×3", "creme-brulee-tee-2x3"],
  ["snake_case + A+B", "snake_case-ab"],
  ["Футболка Йога", "футболка-йога"],
  ["লাল জামদানি। ৳৫০০", "লাল-জামদানি।-৳৫০০"],
  ["!!!", ""],
])("%s has the slug %s", (title, slug) => {
  expect(wordpressSlug(title)).toBe(slug);
});

test("a slug is cut at 200 characters as percent-encoded, and again to make room for a number", () => {
  const slug = wordpressSlug(`${"ক".repeat(10)} ${"খ".repeat(20)}`);
  expect(slug).toBe(`${"ক".repeat(10)}-${"খ".repeat(12)}`);
  expect(numberedSlug(slug, 2)).toBe(`${"ক".repeat(10)}-${"খ".repeat(11)}-2`);
});
