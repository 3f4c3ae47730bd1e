import { plainShop } from "poshak/shared/contracts/default-settings";
import { expect, test } from "vitest";
import en from "../messages/en";
import { isMethodOn, offeredMethods, unavailableMessage } from "./methods";

const shopWith = (features) => ({ ...plainShop, features: { ...plainShop.features, ...features } });
const method = (id, flow, on) => ({ id, name: id, flow, on });

test("a shop that lists no methods has the two core ones, and says which are off", () => {
  const [, card] = offeredMethods(plainShop);
  expect(unavailableMessage(card, plainShop, en.methods)).toBe(
    "Both our SSLCommerz and Stripe services are currently unavailable.",
  );
  expect(unavailableMessage(card, shopWith({ sslcommerz: true }), en.methods)).toBe(
    "Our Stripe service is currently unavailable.",
  );
});

test("any provider that the shop lists is offered, unless its flow is unknown here", () => {
  const onlineMethods = [method("new", "hosted", true), method("newer", "telepathy", true)];
  const shop = shopWith({ onlineMethods });
  expect(offeredMethods(shop).map(({ id }) => id)).toEqual(["new"]);
  expect(["cod", "new", "newer"].map((id) => isMethodOn(id, shop))).toEqual([true, true, false]);
});

test("with three methods off, only the one that was tapped is named", () => {
  const onlineMethods = ["A", "B", "C"].map((id) => method(id, "hosted", false));
  expect(unavailableMessage(onlineMethods[2], shopWith({ onlineMethods }), en.methods)).toBe(
    "Our C service is currently unavailable.",
  );
});
