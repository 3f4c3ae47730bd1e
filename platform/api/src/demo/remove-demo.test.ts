import { expect, test } from "vitest";
import { expectLedgerToEqualStock, makeProduct, placeOrder, track } from "../../test/shopping";
import { signIn } from "../../test/sign-in";
import { startApi } from "../../test/start-api";
import { seedDemo } from "./seed-demo";

test("removing the demo leaves the owner's products and orders, and nothing else", async () => {
  const api = await startApi();
  const owner = await signIn(api);
  const read = async (url: string) => (await owner.get(url)).json();
  await seedDemo(api);
  const own = await makeProduct(api);
  const shawl = await read("/api/Product/GetProductbycodeName?sku=SW-651");
  const order = await placeOrder(api, [
    {
      ...own.line("One Size"),
      PRODUCT_ID: shawl.productId,
      PRICE: shawl.basePrice,
      VARIANT: shawl.variants[0].variantId,
    },
  ]);
  const sale = { name: "Eid", percent: 10, startsAt: api.clock.now, endsAt: api.clock.now + 1000 };
  const productIds = [own.id, shawl.productId];
  await owner.post("/api/v1/admin/sales", { ...sale, categoryIds: [], productIds });
  expect((await read("/api/v1/admin/products")).hasDemo).toBe(true);

  for (const _again of [false, true]) {
    expect((await owner.delete("/api/v1/admin/demo-data")).statusCode).toBe(204);
    await seedDemo(api);
  }

  expect(await read("/api/Product/GetProductbyMenu?menu=MEN")).toMatchObject([
    { PRODUCT_ID: own.id },
  ]);
  expect(await read("/api/Master/GetCategoryByMenu?menu=MEN")).toMatchObject([
    { CATEGORY_NAME: "Shirts" },
  ]);
  expect(await read("/api/Product/GetSectionProducts?sectionId=1")).toEqual([]);
  expect(await read("/api/Product/GetProductBySearchParam?searchParam=shawl")).toEqual([]);
  expect((await read("/api/v1/shop")).contacts.phone).toBe("");
  expect(await read("/api/v1/admin/products")).toMatchObject({ total: 1, hasDemo: false });
  expect((await read("/api/v1/admin/products?status=archived")).total).toBe(0);
  expect(await read("/api/v1/admin/menus")).toMatchObject([
    { name: "MEN", categories: [{ name: "Shirts", productCount: 1 }] },
    { name: "WOMEN", comingSoon: false, categories: [] },
  ]);
  expect((await read("/api/v1/admin/sales")).items).toMatchObject([{ productCount: 1 }]);
  expect((await track(api, order.trackingId)).Items[0].ProductName).toBe(shawl.productName);
  await expectLedgerToEqualStock(api);

  const url = `/api/v1/admin/products/${own.id}`;
  expect((await owner.put(url, { ...(await read(url)), sku: "SW-651" })).statusCode).toBe(200);
});
