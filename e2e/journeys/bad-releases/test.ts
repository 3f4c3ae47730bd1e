import type { APIRequestContext } from "@playwright/test";
import { productPath } from "poshak/shared/contracts/product-path";
import { test as base } from "../../src/test";
import { ownerOf } from "../../test/owner";
import { Team } from "../releases/team";
import { Crowd } from "./crowd";

const DHAKA = { id: 14, charge: 80 };
export const BEHIND_A_PROXY = { TRUST_PROXY: "loopback" };

export async function productPaths(request: APIRequestContext): Promise<string[]> {
  const listed = await (await request.get("/api/Product/GetProductbyMenu?menu=MEN")).json();
  return listed.map(({ PRODUCT_NAME, SKU_CODE }) => productPath(PRODUCT_NAME, SKU_CODE));
}

/** A shop of its own, in which orders never stop. Each journey chooses how its crowd looks around. */
export const test = base.extend<{ team: Team; crowd: Crowd }>({
  ownShop: { settings: BEHIND_A_PROXY },
  team: ({ shop }, use) => use(new Team(shop)),
  async crowd({ shop, request }, use) {
    const owner = await ownerOf(shop, request);
    const shirt = await (await request.get("/api/Product/GetProductbycodeName?sku=SH-201")).json();
    let line = {};
    await owner.editProduct(shirt.productId, ({ colours: [colour] }) => {
      colour.sizes.push({ name: "Tall", price: 1850, stock: 100_000 });
      line = { PRODUCT_ID: shirt.productId, VARIANT: colour.id, SIZE: "Tall", PRICE: 1850 };
    });
    const crowd = new Crowd(shop.url, await productPaths(request));
    crowd.buy(line, DHAKA);
    await use(crowd);
    await crowd.leave();
  },
});
