import { expect } from "@playwright/test";
import { visit } from "../../src/checks";
import { PHONE } from "../../src/config";
import { OXFORD_PATH, shopper } from "../../test/shopper";
import { test } from "./tagged-test";

const tag = ["@mf-marketing", "@shell", "@mf-catalog"];
const pathsOf = (hits) => hits.map(({ address }) => new URL(address).pathname);

test.use({ viewport: PHONE });

test("the Pixel asks for the shop's own settings, and what waits for them keeps its page", {
  tag,
}, async ({ page, tags }) => {
  const giveSettings = tags.holdPixelSettings();
  await page.goto(`${OXFORD_PATH}?fbclid=Click_1`, { referer: "http://social.example/" });
  await expect.poll(tags.everything).toContain("pixel-settings");
  expect.soft(tags.everything()).toContain("pixel-settings?domain=127.0.0.1");
  await shopper(page).frame.bag.click();
  await expect.poll(() => pathsOf(tags.ga4("page_view"))).toContain("/cart");

  giveSettings();
  await expect.poll(() => tags.pixel()).toHaveLength(3);
  expect(pathsOf(tags.pixel()).sort()).toEqual(["/cart", OXFORD_PATH, OXFORD_PATH]);
  for (const { fbc } of tags.pixel()) expect(fbc).toMatch(/\.Click_1$/);
});

test("Back counts one view, also after an event too long for an address", { tag }, async ({
  page,
  tags,
}) => {
  test.skip(!process.env.LONG, "Part of the long check");
  const { catalog, frame } = shopper(page);
  const views = () => [tags.pixel("PageView"), tags.ga4("page_view")].map((hits) => pathsOf(hits));
  const expectViews = (...paths: string[]) => expect.poll(views).toEqual([paths, paths]);
  await visit(page, `${OXFORD_PATH}?utm_campaign=${"ঈদ".repeat(60)}`);
  await expectViews(OXFORD_PATH);
  await catalog.addToCart({ size: "M" });
  await expect.poll(() => tags.pixel("AddToCart")).toMatchObject([{ method: "POST" }]);
  await frame.bag.click();
  await expectViews(OXFORD_PATH, "/cart");
  await page.goBack();
  await expectViews(OXFORD_PATH, "/cart", OXFORD_PATH);

  // The browser under test keeps no pages for Back, so this is what it would tell their frames.
  for (const one of [page.mainFrame().childFrames()[0]!, page.mainFrame()]) {
    await one.evaluate(() =>
      dispatchEvent(new PageTransitionEvent("pageshow", { persisted: true })),
    );
  }
  await expect.poll(() => tags.pixel("ViewContent")).toHaveLength(3);
  await page.goForward();
  await expectViews(OXFORD_PATH, "/cart", OXFORD_PATH, OXFORD_PATH, "/cart");
});

test("an older tab does not bring back an earlier click", { tag }, async ({
  page,
  context,
  tags,
}) => {
  test.skip(!process.env.LONG, "Part of the long check");
  const click = async () => (await context.cookies()).find(({ name }) => name === "_fbc")?.value;
  await visit(page, "/about-us?fbclid=Click_1");
  await expect.poll(click).toMatch(/\.Click_1$/);
  await visit(await context.newPage(), "/help?fbclid=Click_2");
  await expect.poll(click).toMatch(/\.Click_2$/);

  await shopper(page).frame.bag.click();
  await expect.poll(() => tags.pixel()).toHaveLength(3);
  expect(tags.pixel()[2].fbc).toMatch(/\.Click_2$/);
  expect(await click()).toMatch(/\.Click_2$/);
});
