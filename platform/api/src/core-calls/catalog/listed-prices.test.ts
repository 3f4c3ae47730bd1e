import { expect, test } from "vitest";
import { browse, colour } from "../../../test/browse";
import { startApi } from "../../../test/start-api";
import { changeCatalog } from "../../catalog/products/product-changes";

const MEN = { menu: "MEN" };

function priced(name: string, sizes: Record<string, [price: number, stock: number]>) {
  const listed = Object.entries(sizes).map(([name, [price, stock]]) => ({ name, price, stock }));
  return { ...colour(name, {}), sizes: listed };
}

/** A's cheapest size is sold out, and so is all of its Rose. */
async function stockedShop() {
  const api = await startApi();
  const shop = browse(api);
  const colours = [
    priced("Blue", { S: [500, 0], M: [1500, 2], XL: [2000, 1] }),
    priced("White", { M: [1200, 1], XL: [2200, 1] }),
    priced("Rose", { M: [900, 0] }),
  ];
  const { id } = await shop.save({ sku: "A", colours });
  await shop.save({ sku: "B", colours: [priced("Blue", { M: [1000, 1], XL: [2100, 1] })] });
  const tile = async (query = {}, call = "GetProductbyMenu") =>
    (await shop.get(call, { ...MEN, ...query })).find((item: any) => item.SKU_CODE === "A");
  return { api, shop, id, colours, tile };
}

test("every call gives the price of the cheapest size in stock", async () => {
  const { shop, id, tile } = await stockedShop();
  const { basePrice, categoryId } = await shop.detail("A");
  expect(basePrice).toBe(1200);
  expect(await tile()).toMatchObject({ PRICE: 1200, IMAGE_LIST: ["/photos/white/750.webp"] });
  expect(await shop.get("/api/v1/products", { id })).toMatchObject([{ PRICE: 1200 }]);
  const panel = await shop.get("GetProductbyCategory", { categoryId });
  expect(panel.map((card: any) => card.basePrice)).toEqual([1000, 1200]);
  expect(await shop.skus("GetProductbyMenu", { ...MEN, sort: "price-asc" })).toEqual(["B", "A"]);
  expect(await tile({ maxPrice: 1199 })).toBeUndefined();
  expect((await shop.get("/api/v1/facets", MEN)).price).toEqual({ min: 1000, max: 1200 });
});

test("a product that sells out shows its lowest price", async () => {
  const { shop, id, colours, tile } = await stockedShop();
  for (const size of colours.flatMap(({ sizes }) => sizes)) size.stock = 0;
  await shop.save({ id, colours });
  expect(await tile()).toMatchObject({ PRICE: 500, stockQuantity: 0 });
  expect((await shop.detail("A")).basePrice).toBe(500);
});

test("a colour or a size that is asked for sets the price and the availability", async () => {
  const { shop, id, tile } = await stockedShop();
  const blue = { PRICE: 1500, matchedColour: "Blue", IMAGE_LIST: ["/photos/blue/750.webp"] };
  expect(await tile({ colour: "blue" })).toMatchObject(blue);
  expect(await tile({ searchParam: "blue" }, "GetProductBySearchParam")).toMatchObject(blue);
  const { variantId } = (await shop.detail("A")).variants[0];
  expect(await shop.get("/api/v1/products", { id, variantId })).toMatchObject([blue]);
  expect(await tile({ size: "xl" })).toMatchObject({ ...blue, PRICE: 2000, matchedSize: "XL" });
  expect(await tile({ size: "XL", colour: "White" })).toMatchObject({ PRICE: 2200 });
  expect(await tile({ size: "XL", maxPrice: 1999 })).toBeUndefined();
  expect(await tile({ colour: "Rose" })).toMatchObject({ PRICE: 900, stockQuantity: 0 });
  const bySize = { ...MEN, size: "XL", sort: "price-asc" };
  expect(await shop.skus("GetProductbyMenu", bySize)).toEqual(["A", "B"]);
});

test("under a sale, every facet counts the list that it leads to", async () => {
  const { api, shop, id, tile } = await stockedShop();
  await changeCatalog(api.db, async (trx) => {
    const sale = { name: "Eid", percent: 50, startsAt: 0, endsAt: api.now() + 1000 };
    const saved = await trx.insertInto("sales").values(sale).returning("id").execute();
    await trx.insertInto("saleProducts").values({ saleId: saved[0]!.id, productId: id }).execute();
  });
  expect(await tile()).toMatchObject({ PRICE: 600, earlierPrice: 1200 });
  expect(await tile({ size: "XL" })).toMatchObject({ PRICE: 1000, earlierPrice: 2000 });

  const choices = { size: ["S", "M", "XL"], colour: ["Blue", "White", "Rose"] };
  const prices = [{}, { maxPrice: 700 }, { minPrice: 700, maxPrice: 1000 }, { minPrice: 1050 }];
  const variants = [{}, { size: "XL" }, { colour: "White" }];
  for (const filters of prices.flatMap((price) => variants.map((one) => ({ ...price, ...one })))) {
    const facets = await shop.get("/api/v1/facets", { ...MEN, ...filters });
    for (const [kind, names] of Object.entries(choices)) {
      for (const name of names) {
        const query = { ...MEN, ...filters, [kind]: name };
        const count = facets[`${kind}s`].find((one: any) => one.name === name)?.count ?? 0;
        expect(await shop.skus("GetProductbyMenu", query), JSON.stringify(query)).toHaveLength(
          count,
        );
      }
    }
  }
});
