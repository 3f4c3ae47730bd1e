import { facetsSchema } from "poshak/internal/contracts/catalog-extras";
import {
  listProductSchema,
  panelProductSchema,
  productDetailSchema,
} from "poshak/internal/core-calls/catalog";
import { expect, test } from "vitest";
import { browse, colour } from "../../../test/browse";
import { startApi } from "../../../test/start-api";
import { byWearingOrder } from "../../catalog/browsing/wearing-order";

const MEN = { menu: "MEN" };

async function stockedShop() {
  const api = await startApi();
  const shop = browse(api);
  const blue = colour("Blue", { XL: 1, S: 2, M: 0 }, 1200);
  await shop.save({ sku: "A", colours: [blue, colour("White", { M: 3 }, 1500)], sectionIds: [1] });
  await shop.save({ sku: "B", colours: [colour("blue", { M: 4 }, 800)], tag: "NEW" });
  await shop.save({ sku: "C", category: "Trousers", colours: [colour("Tan", { 32: 0, 30: 1 })] });
  await shop.save({ sku: "DRAFT", category: "Hats", status: "draft", sectionIds: [1] });
  api.clock.now += 1000;
  await shop.save({ sku: "W", menu: "WOMEN", category: "Saree" });
  await shop.save({ sku: "D", colours: [colour("Red", { L: 0 }, 2000)], sectionIds: [1] });
  return shop;
}

test("menus lead to categories, and those to products in both of the list shapes", async () => {
  const shop = await stockedShop();
  expect(await shop.get("/api/Master/GetMenus")).toMatchObject([
    { MENU_ID: 1, MENU_NAME: "MEN" },
    { MENU_ID: 2, MENU_NAME: "WOMEN" },
  ]);
  const categories = await shop.get("/api/Master/GetCategoryByMenu", { menu: "men" });
  expect(categories.map((one: any) => one.CATEGORY_NAME)).toEqual(["Shirts", "Trousers"]);

  const categoryId = categories[0].CATEGORYID;
  const [, panel] = await shop.get("GetProductbyCategory", { categoryId });
  expect(panelProductSchema.parse(panel)).toMatchObject({
    sku: "A",
    basePrice: 1200,
    STOCK_QUANTITY: 6,
    variants: [{ imageurl: ["/photos/blue/750.webp"] }, { imageurl: ["/photos/white/750.webp"] }],
  });
  const tiles = await shop.get("GetProductByCategoryId", { categoryId });
  expect(tiles.map((tile: unknown) => listProductSchema.parse(tile))).toMatchObject([
    { SKU_CODE: "B", tag: "NEW", isWish: false },
    { SKU_CODE: "A", PRICE: 1200, IMAGE_LIST: ["/photos/blue/750.webp"], rating: null },
    { SKU_CODE: "D", stockQuantity: 0 },
  ]);
  expect(await shop.skus("GetSectionProducts", { sectionId: 1, userId: "" })).toEqual(["A", "D"]);
  expect(await shop.skus("GetProductbyMenu", { menu: "WOMEN" })).toEqual(["W"]);
  const id = [String(tiles[2].PRODUCT_ID), "999", String(tiles[0].PRODUCT_ID)];
  expect(await shop.skus("/api/v1/products", { id })).toEqual(["D", "B"]);
});

test("lists sort and page, with the total in a header", async () => {
  const shop = await stockedShop();
  const list = (query: object) => shop.skus("GetProductbyMenu", { ...MEN, ...query });
  expect(await list({})).toEqual(["C", "B", "A", "D"]);
  expect(await list({ sort: "newest" })).toEqual(["D", "C", "B", "A"]);
  expect(await list({ sort: "price-asc" })).toEqual(["B", "C", "A", "D"]);
  expect(await list({ sort: "price-desc", page: 2, pageSize: 3 })).toEqual(["B"]);
  const beyond = await shop.request("GetProductbyMenu", { ...MEN, page: 9 });
  expect([beyond.json(), beyond.headers["x-total-count"]]).toEqual([[], "4"]);
});

test("a size filter needs that size in stock in a colour that was asked for", async () => {
  const shop = await stockedShop();
  const list = (query: object) => shop.skus("GetProductbyMenu", { ...MEN, ...query });
  expect(await list({ size: "m" })).toEqual(["B", "A"]);
  expect(await list({ size: "M", colour: "Blue" })).toEqual(["B"]);
  expect(await list({ size: ["30", "XL", "L"] })).toEqual(["C", "A"]);
  expect(await list({ minPrice: 1000, maxPrice: 1200 })).toEqual(["C", "A"]);
  expect(await shop.get("GetProductbyMenu", { ...MEN, colour: "white" })).toMatchObject([
    { matchedColour: "White", IMAGE_LIST: ["/photos/white/750.webp"] },
  ]);
});

test("each filter's count is what choosing it would show", async () => {
  const shop = await stockedShop();
  const facets = async (query: object) =>
    facetsSchema.parse(await shop.get("/api/v1/facets", { ...MEN, ...query }));
  const counts = (values: { name: string; count: number }[]) =>
    values.map(({ name, count }) => `${name} ${count}`).join(", ");

  const all = await facets({});
  expect(counts(all.categories)).toBe("Shirts 3, Trousers 1");
  expect(counts(all.sizes)).toBe("S 1, M 2, XL 1, 30 1");
  expect(counts(all.colours)).toBe("Blue 2, Red 1, Tan 1, White 1");
  expect(all.price).toEqual({ min: 800, max: 2000 });

  const narrowed = await facets({ size: "M", maxPrice: 1000 });
  expect(counts(narrowed.categories)).toBe("Shirts 1");
  expect(counts(narrowed.sizes)).toBe("M 1, 30 1");
  expect(counts(narrowed.colours)).toBe("Blue 1");
});

test("sizes come in wearing order", () => {
  const sizes = "XXS,XS,Small,M,Large,XL,XXL,3XL,8,30,32,100,Free Size,One Size".split(",");
  expect([...sizes].reverse().sort(byWearingOrder)).toEqual(sizes);
});

test("a product is found by its own, a former and a size's SKU", async () => {
  const shop = browse(await startApi());
  const sizes = [
    { name: "M", price: 999.5, earlierPrice: 1200, stock: 2, sku: "A/M" },
    { name: "L", price: 1100, stock: 0 },
  ];
  const { id } = await shop.save({ sku: "OLD" });
  await shop.save({
    id,
    sku: "50% #1?",
    description: "<h2>Soft &amp; light</h2><p>1 &lt; 2<br>Cotton</p><script>x</script>",
    measurements: [{ type: "Chest", values: [{ size: "M", inches: 40.5 }] }],
    colours: [{ name: "Navy", sizes }],
  });

  const product = productDetailSchema.parse(await shop.detail("50% #1?"));
  expect(product).toMatchObject({
    basePrice: 999.5,
    categoryName: "Shirts",
    description: "Soft & light\n1 < 2\nCotton",
    measurementTypes: [{ Type: "Chest", measurements: [{ size: "M", measure: 40.5 }] }],
  });
  expect(product.variants[0]!.sizes).toEqual([
    { sizeId: 1, size: "M", stockQuantity: 2, sku: "A/M", price: 999.5, earlierPrice: 1200 },
    { sizeId: 2, size: "L", stockQuantity: 0, sku: null, price: 1100, earlierPrice: null },
  ]);
  expect(await shop.detail("OLD")).toEqual(product);
  expect(await shop.detail("A/M")).toEqual(product);
});

test("what is unknown or unpublished is empty, and what is malformed is refused", async () => {
  const shop = await stockedShop();
  for (const sku of ["DRAFT", "nope", "", "%"]) {
    const reply = await shop.request("GetProductbycodeName", { sku });
    expect([reply.statusCode, reply.body]).toEqual([200, "null"]);
  }
  expect(await shop.get("GetProductbyMenu", { menu: "KIDS" })).toEqual([]);
  expect(await shop.get("GetSectionProducts", { sectionId: 99 })).toEqual([]);
  for (const bad of [{ page: 0 }, { pageSize: 201 }, { sort: "up" }, { category: "x" }]) {
    const reply = await shop.request("GetProductbyMenu", { ...MEN, ...bad } as any);
    expect(reply.statusCode).toBe(400);
  }
  expect((await shop.request("GetProductbyCategory", { categoryId: 1e12 })).statusCode).toBe(400);
  expect((await shop.request("/api/v1/facets")).statusCode).toBe(400);
});
