import { expect } from "@playwright/test";
import { startMeta } from "../../../platform/api/test/stand-ins/meta";
import { openDatabase } from "../../../platform/storage/src/database";
import { expectAccessible, untilLive, visit } from "../../src/checks";
import { PHONE } from "../../src/config";
import type { LocalShop } from "../../src/local-shop";
import { AdminPage, addLogin } from "../../src/pages/admin";
import { test as base } from "../../src/test";
import { OXFORD_PATH, PURCHASE_TAGS, shopper } from "../../test/shopper";
import { startTagHosts } from "../../test/tags/tag-hosts";

const tag = ["@mf-marketing", "@mf-admin", "@mf-catalog", ...PURCHASE_TAGS];
const TAGS = "utm_source=Facebook&utm_medium=paid&utm_campaign=ঈদ+২০২৬&fbclid=IwAR2x-9_abc";

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from it
  async outside({}, use) {
    const [meta, tags] = await Promise.all([startMeta(), startTagHosts()]);
    await use({ meta, tags });
    tags.close();
    await meta.server.close();
  },
  ownShop: ({ outside: { meta, tags } }, use) =>
    use({ settings: { ...tags.settings, ...meta.settings } }),
});
test.use({ viewport: PHONE });
// The back office learns that nobody is signed in by asking.
test.beforeEach(({ errors }) => errors.allow(/status of 401/));

/** Kills the shop, and starts it again as if the pause before the next try were over. */
async function restartLater(shop: LocalShop) {
  await shop.stop("SIGKILL");
  const db = await openDatabase({ dataDir: shop.dataDir });
  await db.updateTable("errands").set({ dueAt: 0 }).where("dueAt", "is not", null).execute();
  await db.destroy();
  await shop.start();
}

async function buyNow(page) {
  const { catalog, checkout, orders } = shopper(page);
  await visit(page, OXFORD_PATH);
  await catalog.option("M").check();
  await page.getByRole("button", { name: "Buy Now" }).first().click();
  await checkout.fillIn();
  await checkout.placeButton.click();
  return orders.confirmedId();
}

test("an advert's order knows its source, and Meta counts it once through a lost reply and a restart", {
  tag,
}, async ({ page, context, request, shop, faults, outside: { meta, tags } }) => {
  await test.step("the shopper lands on a former address, and leaves before it is live", async () => {
    const release = await faults.delay("shell");
    const glance = await context.newPage();
    await glance.goto(`/bn/a-former-name/SH-201?${TAGS}`, { waitUntil: "domcontentloaded" });
    await glance.close();
    await release();
    const next = await request.get(`/bn${OXFORD_PATH}`);
    expect(next.headers()["set-cookie"]).toBeUndefined();
    expect(await next.text()).not.toContain("IwAR2x");
  });

  meta.server.fault = "lost-reply";
  const trackingId = await buyNow(page);
  await expect.poll(() => [...tags.pixel("Purchase"), ...meta.heard]).toHaveLength(2);
  await page.reload();
  await untilLive(page);
  await page.goto("about:blank");
  meta.server.fault = undefined;
  await restartLater(shop);
  await expect.poll(() => meta.heard).toHaveLength(2);

  const [{ eventId, data }] = tags.pixel("Purchase");
  const { value, content_ids } = data;
  expect(tags.pixel("Purchase")).toHaveLength(1);
  expect(meta.counted).toMatchObject([{ event_id: eventId, custom_data: { value, content_ids } }]);
  expect(meta.heard[1]).toEqual(meta.heard[0]);
  expect(meta.heard[0].user_data.fbc).toMatch(/^fb\.1\.\d{13}\.IwAR2x-9_abc$/);
  expect(JSON.stringify(meta.heard)).not.toContain(trackingId);

  const admin = new AdminPage(page);
  await admin.signIn(await addLogin(shop), "/admin/adverts");
  await expect(admin.panel("Purchases sent to Meta")).toContainText(/Order 1001.*Sent/);
  await expectAccessible(page);
  await page.getByRole("link", { name: "Order 1001" }).click();
  await expect(admin.panel("Came from")).toContainText(/Facebook.*paid.*ঈদ ২০২৬.*IwAR2x-9_abc/);
  await page.getByRole("link", { name: "Campaign's orders" }).click();
  await expect(admin.field("Campaign")).toHaveValue("ঈদ ২০২৬");
  await expect(admin.row("1001")).toBeVisible();

  const { stdout } = await shop.poshak(["export", "orders"]);
  expect(stdout).toContain(",facebook,ঈদ ২০২৬,Facebook,paid,ঈদ ২০২৬,,,,fbclid,IwAR2x-9_abc,");
});

test.describe("at length", () => {
  test.skip(!process.env.LONG);

  test("a reload, Back and a change of language leave the latest advert as it is", {
    tag,
  }, async ({ page, context }) => {
    const landing = async () =>
      (await context.cookies()).find(({ name }) => name === "poshak_landing");
    await visit(page, "/men?utm_source=sms");
    const first = await landing();
    await page.reload();
    await untilLive(page);
    expect(await landing()).toEqual(first);

    await visit(page, `/women?${TAGS}`);
    const second = await landing();
    expect(second.value).not.toBe(first.value);
    await page.goBack();
    await untilLive(page);
    await page.locator("a[hreflang=bn]:visible").first().click();
    await expect(page).toHaveURL(/\/bn\/men/);
    expect(await landing()).toEqual(second);
  });

  test("with the Pixel blocked and the token refused, the owner is warned and nothing is lost", {
    tag,
  }, async ({ page, shop, errors, outside: { meta, tags } }) => {
    errors.allow(/Failed to load resource/);
    const { token } = meta;
    meta.token = "another";
    tags.isPixelBlocked = true;
    await visit(page, `/?${TAGS}`);
    await buyNow(page);
    await expect.poll(() => shop.output).toContain("refused the access token");
    expect(shop.output).not.toContain(token);

    const admin = new AdminPage(page);
    await admin.signIn(await addLogin(shop));
    await page.getByRole("link", { name: "See what to do" }).click();
    await expect(admin.panel("What is switched on")).toContainText("Refused");
    meta.token = token;
    await restartLater(shop);
    await expect.poll(() => meta.counted[0]?.user_data.fbc).toMatch(/\.IwAR2x-9_abc$/);
    expect(tags.pixel()).toEqual([]);
  });

  test("a purchase that counts when it is confirmed is stopped by declining before that", {
    tag,
  }, async ({ page, shop, outside: { meta, tags } }) => {
    const admin = new AdminPage(page);
    await admin.signIn(await addLogin(shop), "/admin/adverts");
    await page.getByRole("radio", { name: "When you confirm it" }).check();
    await admin.button("Save choices").click();
    await expect(page.getByText("Choices saved")).toBeVisible();
    const confirm = async (id) => {
      const headers = { "x-poshak-admin": "1" };
      const path = `/api/v1/admin/orders/${id}`;
      const { version } = await (await page.request.get(path)).json();
      const data = { version, change: { action: "confirm" } };
      await expect(await page.request.post(`${path}/changes`, { headers, data })).toBeOK();
    };

    await buyNow(page);
    await expect.poll(() => tags.ga4("purchase")).toHaveLength(1);
    await confirm(1);
    await expect.poll(() => meta.heard).toHaveLength(1);
    await buyNow(page);
    const refusal = page.waitForResponse("**/adverts/refusal");
    await page.getByRole("button", { name: "Decline" }).first().click();
    await refusal;
    await confirm(2);
    await page.goto("/admin/adverts");
    await expect(admin.panel("Purchases sent to Meta").getByRole("listitem")).toHaveCount(1);
    expect(tags.pixel("Purchase")).toEqual([]);
  });
});
