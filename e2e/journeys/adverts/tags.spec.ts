import { expect, type Page } from "@playwright/test";
import { untilLive, visit } from "../../src/checks";
import { PHONE } from "../../src/config";
import { BUYER } from "../../src/pages/cart-checkout";
import { enterPreview } from "../../src/preview";
import { ownerOf } from "../../test/owner";
import { OXFORD, OXFORD_PATH, shopper } from "../../test/shopper";
import { GA4_ID, PIXEL_ID } from "../../test/tags/tag-hosts";
import { test } from "./tagged-test";

const tag = ["@mf-marketing", "@shell", "@mf-catalog", "@mf-cart-checkout", "@mf-orders"];
const names = (hits) => hits.map(({ name }) => name).sort();
const pathsOf = (hits) => hits.map(({ address }) => new URL(address).pathname).sort();

test.use({ viewport: PHONE });

test("the tags hear of a purchase once, by the feed's ids, and of nothing private", {
  tag,
}, async ({ page, context, request, shop, tags, errors }) => {
  errors.allow(/status of 404/);
  const { catalog, frame, checkout, orders } = shopper(page);
  const advert = `${OXFORD_PATH}?utm_source=fb&fbclid=Click_1`;
  await page.goto(`${advert}&token=SECRET`, { referer: "http://social.example/post/SECRET" });
  await expect.poll(() => names(tags.pixel())).toEqual(["PageView", "ViewContent"]);
  await expect.poll(() => names(tags.ga4())).toEqual(["page_view", "view_item"]);
  const [address, referrer] = [shop.url + advert, "http://social.example/"];
  expect(tags.pixel()[0]).toMatchObject({
    address,
    referrer: "",
    id: PIXEL_ID,
    isAutomatic: false,
  });
  expect(tags.ga4()[0]).toMatchObject({ address, referrer, id: GA4_ID, title: await page.title() });

  await catalog.addToCart({ size: "M" });
  await frame.bag.click();
  await checkout.goToCheckout();
  await checkout.fillIn();
  await checkout.placeButton.click();
  const trackingId = await orders.confirmedId();
  const orderId = new URL(page.url()).pathname.split("/").at(-1)!;
  await expect
    .poll(() => pathsOf(tags.pixel("PageView")))
    .toEqual(["/cart", "/checkout", OXFORD_PATH, "/order-success/:id"].sort());
  await expect.poll(() => pathsOf(tags.ga4("page_view"))).toEqual(pathsOf(tags.pixel("PageView")));
  await expect.poll(() => [...tags.pixel("Purchase"), ...tags.ga4("purchase")]).toHaveLength(2);

  await test.step("ids and amounts", async () => {
    const items = (await (await request.get("/feeds/meta.xml")).text()).split("<item>");
    const item = items.find((one) => one.includes(OXFORD) && one.includes("<g:size>M<"))!;
    const [id, group] = ["id", "item_group_id"].map(
      (key) => item.split(`<g:${key}>`)[1]!.split("<")[0],
    );
    const shirt = { content_type: "product", content_ids: [id], currency: "BDT", value: 1850 };
    expect(tags.pixel("ViewContent")).toMatchObject([
      { data: { ...shirt, content_type: "product_group", content_ids: [group] } },
    ]);
    expect(tags.pixel("AddToCart")).toMatchObject([{ data: shirt }]);
    expect(tags.pixel("InitiateCheckout")).toMatchObject([{ data: shirt }]);
    const [purchase] = tags.pixel("Purchase");
    expect(purchase.data).toMatchObject({ ...shirt, value: 1930 });
    expect(tags.ga4("purchase")[0].data).toMatchObject({
      transaction_id: purchase.eventId,
      value: 1850,
      shipping: 80,
      currency: "BDT",
      items: [{ item_id: id, item_name: OXFORD, price: 1850, quantity: 1 }],
    });
  });

  await test.step("private and mistyped addresses, as pages and as referrers", async () => {
    const success = page.url();
    const other = await context.newPage();
    const addresses = [
      success,
      `/bn/order-tracking?id=${trackingId}`,
      `/order-tracking/${trackingId}`,
      `/no/such/${orderId}`,
      `/search?q=${trackingId}`,
      `/order-tracking?trackingId=${trackingId}#key=SECRET`,
      "/newsletter/confirm?token=SECRET",
      "/review/SECRET",
      `/about-us#${trackingId}`,
    ];
    for (const address of addresses) {
      const before = [tags.pixel("PageView").length, tags.ga4("page_view").length];
      await other.goto(address, { referer: success });
      await expect
        .poll(() => [tags.pixel("PageView").length, tags.ga4("page_view").length])
        .toEqual(before.map((count) => count + 1));
    }
    for (const secret of [trackingId, orderId, "SECRET", BUYER.phone, BUYER.email, BUYER.name]) {
      expect(tags.everything()).not.toContain(secret);
    }
    expect([...tags.pixel("Purchase"), ...tags.ga4("purchase")]).toHaveLength(2);
  });

  await test.step("the sandbox's document is one in a tab of its own too", async () => {
    const reply = await request.get((await page.locator("iframe").getAttribute("src"))!);
    expect(reply.headers()["content-security-policy"]).toBe(
      "sandbox allow-scripts allow-forms; frame-ancestors 'self'",
    );
  });

  await test.step("the tags' cookies are the shop's, and the same in every document", async () => {
    const cookies = Object.fromEntries(
      (await context.cookies()).map((one) => [one.name, one.value]),
    );
    expect(new Set(tags.pixel().map(({ fbp }) => fbp))).toEqual(new Set([cookies._fbp]));
    expect(new Set(tags.ga4().map(({ client }) => client))).toEqual(new Set([cookies._ga]));
    expect(cookies._fbc).toMatch(/\.Click_1$/);
  });
});

test("in the page itself, the stand-ins would give a private address away", { tag }, async ({
  page,
  tags,
}) => {
  const body = `<link rel="icon" href="data:,"><script>
    fbq = (...call) => (fbq.callMethod ? fbq.callMethod(...call) : fbq.queue.push(call));
    fbq.queue = []; fbq("init", "1");
    dataLayer = []; (function () { dataLayer.push(arguments); })("config", "G-1");
    </script><script src="${tags.url}/fbevents.js"></script><script src="${tags.url}/gtag.js?id=G-1"></script>
    <script>history.pushState(null, "", "/order-success/SECRET")</script>`;
  await page.goto(`${tags.url}/prying.js`);
  await page.setContent(body);
  await expect.poll(() => pathsOf(tags.pixel())).toContain("/order-success/SECRET");
  await expect.poll(() => pathsOf(tags.ga4())).toContain("/order-success/SECRET");
});

test("the back office and both kinds of preview send nothing", {
  tag: [...tag, "@mf-admin"],
}, async ({ page, context, shop, tags, errors }) => {
  errors.allow(/status of 401/);
  const startsOn = async (frame: Pick<Page, "content">) => {
    const data = /id="page-data">(.*?)<\/script>/s.exec(await frame.content())![1]!;
    return JSON.parse(data)
      .remotes.filter(({ modules }) => "start" in modules)
      .map(({ name }) => name);
  };
  const owner = await ownerOf(shop, context.request);
  await visit(page, "/admin");
  expect(await page.content()).not.toContain("mf-marketing");

  await owner.call("POST", "/preview");
  await page.evaluate((src) => {
    document.body.append(Object.assign(document.createElement("iframe"), { name: "draft", src }));
  }, `${OXFORD_PATH}?poshak-view=draft`);
  await expect(page.frameLocator("iframe").locator("[data-area=frame][data-live]")).toBeAttached();
  expect(await startsOn(page.frame("draft")!)).not.toContain("mf-marketing");

  await enterPreview(context, shop.url, shop.deployToken);
  const { checkout, orders, openWithShirt } = shopper(page);
  await openWithShirt("/checkout");
  expect(await startsOn(page)).not.toContain("mf-marketing");
  await checkout.fillIn();
  await checkout.placeButton.click();
  await orders.confirmedId();
  expect(tags.requests).toEqual([]);

  await page.getByRole("link", { name: "Leave preview" }).click();
  await expect.poll(() => names(tags.pixel())).toEqual(["PageView"]);
  expect(await startsOn(page)).toContain("mf-marketing");
});

/** What a product's page asks for while its own script is held back, and so before it is live. */
async function askedBeforeLive(page: Page, url: string) {
  const asked: string[] = [];
  page.on("request", (request) => asked.push(request.url().replace(url, "")));
  const held = new Promise<any>((resolve) => page.route("**/mf-catalog/*/remoteEntry.js", resolve));
  const reply = await page.goto(url + OXFORD_PATH, { waitUntil: "domcontentloaded" });
  await expect(page.locator("[data-area=frame][data-live]")).toBeAttached();
  const route = await held;
  const before = asked.filter((one) => !/photos|woff2/.test(one)).sort();
  await page.unrouteAll({ behavior: "ignoreErrors" });
  await route.continue().catch(() => {});
  await untilLive(page);
  return {
    before,
    asked,
    html: await reply!.text(),
    policy: reply!.headers()["content-security-policy"]!,
  };
}

test("the tags add nothing before a product's page is live, and nothing at all unless set up", {
  tag,
}, async ({ context, shop, sharedShop, tags }) => {
  test.skip(!process.env.LONG, "Part of the long check");
  const plainShop = await sharedShop();
  const plain = await askedBeforeLive(await context.newPage(), plainShop.url);
  const tagged = await askedBeforeLive(await context.newPage(), shop.url);
  await expect.poll(() => tags.pixel("ViewContent")).toHaveLength(1);

  expect(plain.before.join()).toContain("mf-catalog");
  expect(tagged.before).toEqual(plain.before);
  expect(tagged.asked.join()).toContain("mf-marketing");
  expect(plain.asked.join() + plain.html).not.toMatch(/marketing|advert|data-until/i);
  const origins = (policy: string) => policy.replace(/ 'sha256-\S+'/g, "");
  expect(origins(tagged.policy)).toBe(origins(plain.policy));
  expect((await fetch(`${plainShop.url}/advert-choices`)).status).toBe(404);
});
