import { expect, type Page } from "@playwright/test";
import { startMeta } from "../../../platform/api/test/stand-ins/meta";
import { startSslcommerz } from "../../../platform/api/test/stand-ins/sslcommerz";
import { untilLive, visit } from "../../src/checks";
import { PHONE } from "../../src/config";
import { AdminPage } from "../../src/pages/admin";
import { test as base } from "../../src/test";
import { ownerOf } from "../../test/owner";
import { ADD_ORDER, OXFORD_PATH, shopper } from "../../test/shopper";
import { startTagHosts } from "../../test/tags/tag-hosts";

const tag = ["@mf-marketing", "@mf-catalog", "@mf-cart-checkout", "@mf-orders"];
/** The outbox tries again after a minute. */
const RETRY = { timeout: 150_000 };

/** A shop with everything switched on, and one Meta that hears both the browser and the server. */
const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from it
  async outside({}, use) {
    const [meta, gateway] = await Promise.all([startMeta(), startSslcommerz()]);
    const tags = await startTagHosts(({ name, eventId, data, fbp }) => {
      if (name !== "Purchase") return;
      meta.hear({ event_name: name, event_id: eventId, custom_data: data, user_data: { fbp } });
    });
    /** Who sent each copy of the nth purchase that Meta counts. */
    const copiesOf = (nth: number) =>
      meta.heard
        .filter(({ event_id }) => event_id === meta.counted[nth - 1]?.event_id)
        .map(({ action_source }) => (action_source ? "server" : "browser"))
        .sort();
    await use({ meta, tags, gateway, copiesOf });
    tags.close();
    await Promise.all([meta.server.close(), gateway.close()]);
  },
  ownShop: ({ outside: { meta, tags, gateway } }, use) =>
    use({ settings: { ...tags.settings, ...meta.settings, ...gateway.settings } }),
});

test.skip(!process.env.LONG, "Each opens a shop, and one waits for the outbox.");
test.use({ viewport: PHONE });

async function readyToOrder(page: Page) {
  const { catalog, frame, checkout } = shopper(page);
  await visit(page, `${OXFORD_PATH}?fbclid=Click_1`);
  await catalog.addToCart({ size: "M" });
  await frame.bag.click();
  await checkout.goToCheckout();
  await checkout.fillIn();
}

async function order(page: Page) {
  await readyToOrder(page);
  await shopper(page).checkout.placeButton.click();
  await shopper(page).orders.confirmedId();
}

test("Meta counts each purchase once, through a reload, a lost reply and a blocked Pixel", {
  tag,
}, async ({ page, context, errors, outside: { meta, tags, copiesOf } }) => {
  errors.allow(/AddOrder/, /order-attempts/, /fbevents/, /adverts\/purchase/);
  const { checkout, frame } = shopper(page);

  await test.step("a reload before the browser has reported", async () => {
    const asked = new Promise((resolve) =>
      page.route("**/adverts/purchase?*", resolve, { times: 1 }),
    );
    await order(page);
    await asked;
    await page.reload();
    await expect.poll(() => copiesOf(1)).toEqual(["browser", "server"]);
    const [one, other] = meta.heard;
    expect(one.custom_data).toEqual(other.custom_data);
    expect(one.user_data.fbp).toBe(other.user_data.fbp);
    expect(meta.heard.find((copy) => copy.action_source).user_data.fbc).toMatch(/\.Click_1$/);
  });

  await test.step("a lost reply, of which two tabs learn", async () => {
    await readyToOrder(page);
    await page.route(ADD_ORDER, (route) => route.fetch().then(() => route.abort()));
    await page.route("**/order-attempts/*", (route) => route.abort());
    await checkout.placeButton.click();
    await expect(frame.toast("Something went wrong!")).toBeVisible();
    await page.unrouteAll({ behavior: "ignoreErrors" });
    const other = await context.newPage();
    await Promise.all([visit(page, "/about-us"), visit(other, "/help")]);
    await expect.poll(() => copiesOf(2)).toEqual(["browser", "server"]);
    await other.close();
  });

  await test.step("a blocked Pixel", async () => {
    tags.isPixelBlocked = true;
    await order(page);
    await expect.poll(() => copiesOf(3)).toEqual(["server"]);
  });

  const ids = meta.counted.map(({ event_id }) => event_id);
  await expect.poll(() => tags.ga4("purchase").map(({ data }) => data.transaction_id)).toEqual(ids);
  expect([ids.length, meta.heard.length]).toEqual([3, 5]);
});

test("through Meta's outage, its lost reply and a restart, each keeps its id", { tag }, async ({
  page,
  shop,
  outside: { meta, copiesOf },
}) => {
  test.setTimeout(400_000);
  for (const [index, fault] of ["down", "lost-reply"].entries()) {
    meta.server.fault = fault;
    await order(page);
    await expect.poll(() => copiesOf(index + 1)).toContain("browser");
    await expect.poll(() => meta.server.received.length).toBeGreaterThan(index);
  }
  await page.goto("about:blank");
  await shop.stop("SIGKILL");
  meta.server.fault = undefined;
  await shop.start();

  await expect.poll(() => copiesOf(1), RETRY).toContain("server");
  await expect.poll(() => copiesOf(2), RETRY).toEqual(["browser", "server", "server"]);
  expect(meta.counted).toHaveLength(2);
});

test("an online order counts when it is paid", { tag }, async ({
  page,
  shop,
  outside: { meta, tags, copiesOf },
}) => {
  const { checkout, orders } = shopper(page);
  await readyToOrder(page);
  await checkout.method("SSLCommerz").check();
  await checkout.placeButton.click();
  await expect.poll(() => tags.everything()).toContain("/payment/:id");
  const orderId = new URL(page.url()).pathname.split("/").at(-1)!;
  for (const outcome of ["FAILED", "VALID"]) {
    expect([meta.heard, tags.ga4("purchase")]).toEqual([[], []]);
    await checkout.payButton.click();
    await page.getByRole("button", { name: outcome }).click();
    await untilLive(page);
  }
  const trackingId = await orders.confirmedId();
  await expect.poll(() => copiesOf(1)).toEqual(["browser", "server"]);
  // GA4 would credit the sale to the gateway, and not to the advert.
  await expect.poll(() => tags.ga4("purchase")).toHaveLength(1);
  const referrers = tags.ga4().map(({ referrer }) => referrer);
  expect(referrers.filter((one) => one && !one.startsWith(shop.url))).toEqual([]);
  for (const secret of [orderId, trackingId]) expect(tags.everything()).not.toContain(secret);
});

test("an owner can require a yes, and count on confirmation", { tag }, async ({
  page,
  shop,
  request,
  errors,
  outside: { meta, tags, copiesOf },
}) => {
  errors.allow(/status of 401/);
  const owner = await ownerOf(shop, request);
  const choose = (choices) => owner.call("PUT", "/adverts/choices", choices);
  await choose({ advertsNeedYes: true });
  await expect.poll(async () => (await request.get(OXFORD_PATH)).text()).toContain("May we tell");
  await order(page);
  expect(tags.requests).toEqual([]);

  await page.getByRole("button", { name: "Allow" }).click();
  await expect.poll(() => tags.pixel().map(({ name }) => name)).toEqual(["PageView"]);
  expect(tags.pixel()[0].fbc).toMatch(/\.Click_1$/);
  expect((await owner.call("GET", "/adverts")).purchases.total).toBe(0);

  await choose({ purchaseCountsWhen: "confirmed" });
  await order(page);
  await expect.poll(() => tags.ga4("purchase")).toHaveLength(1);
  expect(meta.heard).toEqual([]);
  const admin = new AdminPage(page);
  await admin.signIn(owner.login, "/admin/sign-in");
  await visit(page, "/admin/orders/2");
  await admin.button("Confirm").click();
  await admin.confirm("Confirm the order");
  await expect.poll(() => copiesOf(1)).toEqual(["server"]);
  expect(meta.heard[0].event_id).toBe(tags.ga4("purchase")[0].data.transaction_id);
});

test("declining stops a purchase that the server has yet to send", { tag }, async ({
  page,
  shop,
  request,
  outside: { meta },
}) => {
  const owner = await ownerOf(shop, request);
  const states = async () =>
    (await owner.call("GET", "/adverts")).purchases.items.map(({ state }) => state);
  meta.server.fault = "down";
  await order(page);
  await expect.poll(states).toEqual(["waiting"]);
  await page.getByRole("button", { name: "Decline" }).click();
  await expect.poll(states).toEqual(["stopped"]);
  await order(page);
  expect(await states()).toEqual(["stopped"]);
});
