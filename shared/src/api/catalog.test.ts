import { expect, test } from "vitest";
import { fetchMenus, fetchProduct, fetchTiles } from "./catalog";

/** A backend that knows only the core fields, and sends no headers of ours. */
const answering = (body: unknown, locale: "en" | "bn" = "en") => ({
  locale,
  api: async () => ({ status: 200, headers: {}, body }),
});

const item = (id: number) => ({
  PRODUCT_ID: id,
  PRODUCT_NAME: "Tee",
  SKU_CODE: `T${id}`,
  PRICE: 499.5,
  IMAGE_LIST: null,
  stockQuantity: 3 - id,
  isWish: id === 3,
});

test("a list that comes whole is paged here, and no stock or less is sold out", async () => {
  const backend = answering([1, 2, 3, 4, 5].map(item));
  const { items, total } = await fetchTiles(backend, { menu: "MEN" }, { page: 2, pageSize: 2 });
  expect(total).toBe(5);
  expect(items).toMatchObject([
    { path: "/tee/T3", price: 49950, pictures: [], soldOut: true, wished: true, rating: null },
    { path: "/tee/T4", soldOut: true, wished: false },
  ]);
});

test("a Bangla name is shown, while the link keeps the main one", async () => {
  const backend = answering([{ ...item(1), nameBn: "গেঞ্জি" }], "bn");
  const { items } = await fetchTiles(backend, { sectionId: 1 });
  expect(items).toMatchObject([{ name: "গেঞ্জি", path: "/tee/T1" }]);
});

test("a size with no price of its own costs the base price", async () => {
  const variants = [{ variantId: 7, color: "Red", sizes: [{ size: "M", stockQuantity: 2 }] }];
  const detail = { productId: 1, productName: "Tee", basePrice: 500, sku: "T", variants };
  const product = await fetchProduct(answering(detail), "T");
  expect(product?.colours[0]?.sizes).toMatchObject([{ name: "M", stock: 2, price: 50000 }]);
});

test("WOMEN is Coming Soon unless the backend says otherwise", async () => {
  const women = { MENU_ID: 2, MENU_NAME: "WOMEN" };
  const menus = [{ MENU_ID: 1, MENU_NAME: "MEN" }, women, { ...women, comingSoon: false }];
  expect((await fetchMenus(answering(menus))).map((menu) => menu.comingSoon)).toEqual([
    false,
    true,
    false,
  ]);
});

test("a reply of the wrong shape is an error", async () => {
  await expect(fetchTiles(answering("<html>"), { menu: "MEN" })).rejects.toThrow("unexpected");
});
