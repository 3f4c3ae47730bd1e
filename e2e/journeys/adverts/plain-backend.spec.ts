import { expect } from "@playwright/test";
import { visit } from "../../src/checks";
import { BUYER } from "../../src/pages/cart-checkout";
import { shopper } from "../../test/shopper";
import { startTagHosts } from "../../test/tags/tag-hosts";
import { test } from "../outside-api/backend-test";
import { CoreBackend } from "../outside-api/core-backend";

test.skip(!process.env.LONG);

test("with only the core calls, an advert's link sets no cookie", { tag: "@shell" }, async ({
  request,
}) => {
  const reply = await request.get("/?utm_source=facebook&fbclid=abc");
  expect([reply.status(), reply.headers()["set-cookie"]]).toEqual([200, undefined]);
});

test("with only the core calls, the tags report a purchase once, by the product's id", {
  tag: ["@mf-marketing", "@mf-catalog", "@mf-cart-checkout", "@mf-orders"],
}, async ({ page, openShop }) => {
  const { catalog, frame, checkout, orders } = shopper(page);
  const [backend, tags] = [new CoreBackend(), await startTagHosts()];
  const shop = await openShop({ settings: { API_URL: await backend.listen(), ...tags.settings } });
  await visit(page, `${shop.url}/search?q=plain`);
  await catalog.open("Plain Polo");
  await catalog.addToCart({ size: "L" });
  await frame.bag.click();
  await checkout.goToCheckout();
  await checkout.fillIn({ ...BUYER, city: "Sylhet" });
  await checkout.placeButton.click();
  const trackingId = await orders.confirmedId();
  await expect.poll(() => [...tags.pixel("Purchase"), ...tags.ga4("purchase")]).toHaveLength(2);
  expect(tags.pixel("Purchase")).toMatchObject([
    { data: { content_type: "product_group", content_ids: ["P2"], value: 1030.5 } },
  ]);
  expect(tags.everything()).not.toContain(trackingId);
  tags.close();
  backend.close();
});
