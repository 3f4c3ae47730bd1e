import { plainShop } from "poshak/shared/contracts/default-settings";
import { expect, test } from "vitest";
import { loadShop } from "./load-shop";

const answering = (status: number) => async () => ({ status, headers: {}, body: "<html>" });

test.each([200, 401, 404])(
  "a backend that answers the call with %i is a plain shop",
  async (status) => {
    expect(await loadShop(answering(status))).toEqual({
      shop: plainShop,
      shopKnown: status === 404,
    });
  },
);

test.each([429, 503])("a shop that answers %i has nothing of the demo", async (status) => {
  const { shop, shopKnown } = await loadShop(answering(status));
  expect([shopKnown, shop.menus, shop.features.blocks]).toEqual([false, [], true]);
  expect(JSON.stringify(shop)).not.toContain("/demo/");
});
