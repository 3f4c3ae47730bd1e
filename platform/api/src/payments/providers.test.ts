import { onlineMethods } from "poshak/shared/contracts/online-methods";
import { expect, test } from "vitest";
import { startPayingShop } from "../../test/paying";
import { addOrder } from "../../test/shopping";
import { startApi } from "../../test/start-api";

const featuresOf = async ({ app }) => (await app.inject("/api/v1/shop")).json().features;

test("the shop lists its online methods, and tells browsers no secret", async () => {
  const { api, stripe } = await startPayingShop();
  const features = await featuresOf(api);
  const publicKey = stripe.settings.STRIPE_PUBLISHABLE_KEY;
  expect(features).toMatchObject({ stripeKey: publicKey, sslcommerz: true });
  expect(features.onlineMethods).toEqual(
    expect.arrayContaining([
      expect.objectContaining({ id: "sslcommerz", flow: "hosted", on: true, publicKey: null }),
      expect.objectContaining({ id: "stripe", flow: "card", on: true, publicKey }),
    ]),
  );
  expect(JSON.stringify(features)).not.toContain(stripe.settings.STRIPE_SECRET_KEY);
});

test("a page that is given no list assumes what the API says of the two core methods", async () => {
  for (const api of [await startApi(), (await startPayingShop()).api]) {
    const { onlineMethods: listed, ...features } = await featuresOf(api);
    expect(listed).toEqual(expect.arrayContaining(onlineMethods({ features })));
  }
});

test("an order for a method that no provider has is malformed", async () => {
  const { api, shirt } = await startPayingShop();
  expect(await addOrder(api, [shirt.line()], { PAYMENT_METHOD: "barter" })).toMatchObject({
    status: 400,
    problems: [{ field: "PAYMENT_METHOD" }],
  });
});
