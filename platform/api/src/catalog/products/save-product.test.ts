import { describe, expect, test } from "vitest";
import { startApi, type TestApi } from "../../../test/start-api";
import { moveStock } from "../stock/move-stock";
import { cleanDescription } from "./clean-description";
import { markProductsChanged, productChangesSince } from "./product-changes";
import { type ProductToSave, saveProduct, saveProducts } from "./save-product";
import { loadStoredProducts } from "./stored-products";

const cause = { reason: "adjustment" } as const;
const navy = (...sizes: any[]) => [
  { name: "Navy", sizes: sizes.map((size) => ({ price: 1280, ...size })) },
];
const shirt = (changes: Partial<ProductToSave> = {}): ProductToSave => ({
  name: "Oxford Shirt",
  menu: "MEN",
  category: "Shirts",
  colours: navy({ name: "M", stock: 5 }, { name: "L", stock: 2 }),
  ...changes,
});
const load = async (api: TestApi, id: number) => (await loadStoredProducts(api.db, [id])).get(id)!;
const sizesOf = async (api: TestApi, id: number) => (await load(api, id)).colours[0]!.sizes;

describe("saving a product", () => {
  test("without a stock figure does not bring back stock that was sold meanwhile", async () => {
    const api = await startApi();
    const { id } = await saveProduct(api, shirt(), cause);
    const sale = [{ sizeId: (await sizesOf(api, id))[0]!.id, quantity: -3 }];
    await api.db.transaction().execute((trx) => moveStock(trx, sale, { reason: "sale", at: 1 }));

    const colours = navy({ name: "M", price: 999.5 }, { name: "L", stock: 7 });
    await saveProduct(api, shirt({ id, colours }), cause);

    expect(await sizesOf(api, id)).toMatchObject([{ stock: 2, price: 99950 }, { stock: 7 }]);
    const ledger = await api.db.selectFrom("stockMovements").selectAll().orderBy("id").execute();
    expect(ledger.map((move) => move.quantity)).toEqual([5, 2, -3, 5]);
  });

  test("archives a size that is left out, renames by id, and revives by name", async () => {
    const api = await startApi();
    const { id } = await saveProduct(api, shirt(), cause);
    const [medium, large] = await sizesOf(api, id);

    await saveProduct(api, shirt({ id, colours: navy({ id: medium!.id, name: "40" }) }), cause);
    expect(await sizesOf(api, id)).toMatchObject([
      { id: medium!.id, name: "40", stock: 5, archived: 0 },
      { id: large!.id, archived: 1 },
    ]);

    await saveProduct(api, shirt({ id, colours: navy({ name: "40" }, { name: "l" }) }), cause);
    expect((await sizesOf(api, id))[1]).toMatchObject({ id: large!.id, stock: 2, archived: 0 });
  });

  test("keeps the fields that are left out, and clears those set to null", async () => {
    const api = await startApi();
    const colours = [{ ...navy({ name: "M" })[0]!, pictures: ["/photos/a/750.webp"] }];
    const full = { tag: "NEW", nameBn: "শার্ট", description: "Soft", sectionIds: [1], colours };
    const { id, sku } = await saveProduct(api, shirt(full), cause);

    await saveProduct(api, shirt({ id, tag: null, menu: "men", category: "SHIRTS" }), cause);
    expect(await load(api, id)).toMatchObject({
      sku,
      tag: null,
      nameBn: "শার্ট",
      description: "<p>Soft</p>",
      category: "Shirts",
      sectionIds: [1],
      colours: [{ pictures: ["/photos/a/750.webp"] }],
    });
  });

  test("remembers a replaced SKU, and refuses a taken one without saving anything", async () => {
    const api = await startApi();
    const { id, sku } = await saveProduct(api, shirt(), cause);
    await saveProduct(api, shirt({ id, sku: "OX-1" }), cause);
    const former = await api.db.selectFrom("formerSkus").selectAll().execute();
    expect(former).toEqual([{ sku, productId: id }]);

    const batch = saveProducts(api, [shirt(), shirt({ sku: "OX-1" })], cause);
    await expect(batch).rejects.toMatchObject({ code: "sku-taken" });
    expect((await productChangesSince(api.db, -1)).productIds).toEqual([id]);
  });
});

test("a reader that polls during parallel saves misses no change", async () => {
  const api = await startApi();
  const seen = new Set<number>();
  let since = -1;
  const poll = async () => {
    const changes = await productChangesSince(api.db, since);
    since = changes.revision;
    for (const id of changes.productIds) seen.add(id);
    return changes.productIds;
  };
  const saves = Array.from({ length: 12 }, () => saveProduct(api, shirt(), cause));
  for (const save of saves) await save.then(poll);
  expect(seen.size).toBe(12);

  const { id } = await saves[3]!;
  await api.db.transaction().execute((trx) => markProductsChanged(trx, [id]));
  expect(await poll()).toEqual([id]);
  expect(await poll()).toEqual([]);
});

test.each([
  ['<p onclick="x()">Hi<script>x()</script><style>p{}</style><img src=x></p>', "<p>Hi</p>"],
  ['<a href="javascript:x()">Go</a>', '<p><a rel="nofollow noopener">Go</a></p>'],
  ["Chest < 40 & slim\r\nCotton\n\nWash", "<p>Chest &lt; 40 &amp; slim<br />Cotton</p><p>Wash</p>"],
  ["<h1>Care</h1><p> </p>", "<h3>Care</h3>"],
])("the description %j is made safe, once and for all", (source, clean) => {
  expect(cleanDescription(source)).toBe(clean);
  expect(cleanDescription(clean)).toBe(clean);
});
