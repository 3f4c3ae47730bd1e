import { expect, type Page } from "@playwright/test";
import { expectAccessible, untilLive, visit } from "../../src/checks";
import { PHONE } from "../../src/config";
import { AdminPage, addLogin } from "../../src/pages/admin";
import { ownerOf } from "../../test/owner";
import { OXFORD_PATH, shopper } from "../../test/shopper";
import { test } from "./tagged-test";

const tag = ["@mf-marketing", "@shell", "@mf-catalog"];
const noticeOn = (page: Page) => page.locator("[data-filler=announcement][data-part=mf-marketing]");
const headerTop = async (page: Page) => (await page.getByRole("banner").boundingBox())!.y;

test.use({ viewport: PHONE });

/** Opens a page whose scripts wait, and gives the function that lets them come. */
async function openAsleep(page: Page, path: string) {
  let wake = () => {};
  const woken = new Promise<void>((resolve) => {
    wake = resolve;
  });
  await page.route("**/releases/**/*.js", (route) => woken.then(() => route.continue()));
  await page.goto(path, { waitUntil: "domcontentloaded" });
  return async () => {
    wake();
    await untilLive(page);
  };
}

for (const [prefix, words, ok] of [
  ["", "We tell Meta and Google", "OK"],
  ["/bn", "মেটা ও গুগলকে জানাই", "ঠিক আছে"],
]) {
  test(`the notice at ${prefix}/ stands above the page, and never moves it`, { tag }, async ({
    page,
    tags,
  }) => {
    test.skip(prefix !== "" && !process.env.LONG, "Part of the long check");
    const notice = noticeOn(page);
    const wake = await openAsleep(page, prefix + OXFORD_PATH);
    await expect(notice).toContainText(words!);
    const { y, height } = (await notice.boundingBox())!;
    expect(await headerTop(page)).toBe(y + height);
    await wake();
    await expect.poll(() => tags.pixel("ViewContent")).toHaveLength(1);
    await page.evaluate(() => document.fonts.ready);
    expect(await headerTop(page)).toBe(y + height);
    await expectAccessible(page);

    await notice.getByRole("button", { name: ok }).click();
    await expect.poll(() => page.evaluate(() => document.cookie)).toContain("poshak_adverts=yes");
    await expect(notice).toBeHidden();
    await openAsleep(page, prefix + OXFORD_PATH);
    expect(await headerTop(page)).toBe(0);
  });
}

test("declining stops every open tab, and the footer leads back", { tag }, async ({
  page,
  context,
  tags,
}) => {
  const other = await context.newPage();
  await visit(other, OXFORD_PATH);
  await visit(page, "/about-us");
  await expect.poll(() => [tags.pixel().length, tags.ga4().length]).toEqual([3, 3]);

  await noticeOn(page).getByRole("button", { name: "Decline" }).click();
  for (const tab of [page, other]) {
    await expect(tab.locator("iframe")).toHaveCount(0);
    await expect(noticeOn(tab)).toBeHidden();
  }
  await shopper(other).catalog.addToCart({ size: "M" });
  const kept = (await context.cookies()).map(({ name }) => name);
  expect(kept.filter((name) => name.startsWith("_"))).toEqual([]);

  await shopper(page).frame.footer.getByRole("link", { name: "Advert choices" }).click();
  const main = page.getByRole("main");
  await expect(main.getByRole("status")).toHaveText("Sharing is off in this browser.");
  await expectAccessible(page);
  await other.close();
  await main.getByRole("button", { name: "Allow" }).click();
  await expect(main.getByRole("status")).toHaveText("Sharing is on in this browser.");
  for (const heard of [tags.pixel, tags.ga4]) {
    await expect
      .poll(() =>
        heard()
          .slice(3)
          .map(({ address }) => new URL(address).pathname),
      )
      .toEqual(["/advert-choices"]);
  }
});

test("a refusal before the page is live comes ahead of the tags", { tag }, async ({
  page,
  tags,
}) => {
  const wake = await openAsleep(page, OXFORD_PATH);
  await noticeOn(page).getByRole("button", { name: "Decline" }).click();
  const toldServer = page.waitForRequest("**/adverts/refusal");
  await wake();
  await toldServer;
  await expect(noticeOn(page)).toBeHidden();
  await expect(page.locator("iframe")).toHaveCount(0);
  expect(tags.requests).toEqual([]);
});

test("an owner's own privacy policy still says what is sent", {
  tag: [...tag, "@mf-content"],
}, async ({ page, openShop, request, tags }) => {
  test.skip(!process.env.LONG, "It opens a shop of its own.");
  const shop = await openShop({ settings: tags.settings, empty: true });
  const owner = await ownerOf(shop, request);
  await owner.call("PUT", "/policies/privacy-policy/en", { text: "We keep it short." });
  await visit(page, `${shop.url}/privacy-policy`);
  await expect(page.getByRole("main")).toContainText(/We keep it short.*with Meta and Google/s);
  await expectAccessible(page);
});

test("with only GA4, set by a command, the notice and the owner's page name only Google", {
  tag: [...tag, "@mf-admin"],
}, async ({ page, openShop, tags, errors }) => {
  test.skip(!process.env.LONG, "It opens a shop of its own.");
  errors.allow(/status of 401/);
  const { META_PIXEL_URL, GA4_SCRIPT_URL } = tags.settings;
  const shop = await openShop({ settings: { META_PIXEL_URL, GA4_SCRIPT_URL }, empty: true });
  await shop.poshak(["settings", "mf-marketing", "ga4Id=G-STORED1234"]);
  await visit(page, `${shop.url}/about-us`);
  await expect(noticeOn(page)).toContainText("We tell Google what");
  await expect.poll(() => tags.ga4()).toMatchObject([{ id: "G-STORED1234" }]);
  expect(tags.everything()).not.toContain("fbevents");

  const admin = new AdminPage(page);
  await admin.signIn(await addLogin(shop), `${shop.url}/admin/adverts`);
  await expect(admin.panel("What is switched on")).toContainText(
    /It needs the setting META_PIXEL_ID.*report to G-STORED1234/,
  );
});
