import { DETAIL_LENGTHS, mapDetails } from "poshak/internal/contracts/product-details";
import { expect, test } from "vitest";
import { importFile } from "../../../test/importing";
import {
  addOrder,
  expectLedgerToEqualStock,
  makeProduct,
  placeOrder,
} from "../../../test/shopping";
import { signIn } from "../../../test/sign-in";
import { startApi, type TestApi } from "../../../test/start-api";

const PRODUCTS = "/api/v1/admin/products";

async function openShop() {
  const api = await startApi();
  const staff = await signIn(api, "staff");
  const shirt = await makeProduct(api, { stock: { M: 3, L: 0 } });
  const url = `${PRODUCTS}/${shirt.id}`;
  return { api, staff, shirt, url, form: (await staff.get(url)).json() };
}

const shown = async (api: TestApi, sku: string) =>
  (await api.app.inject({ url: "/api/Product/GetProductbycodeName", query: { sku } })).json();

test("a product that staff add is in the shop, with its opening stock in the ledger", async () => {
  const { api, staff } = await openShop();
  const colours = [{ name: "Ivory", sizes: [{ name: "40", price: 2450.5, stock: 4 }] }];
  const reply = await staff.post(PRODUCTS, {
    name: "Panjabi",
    menu: "men",
    category: "Eid",
    colours,
  });
  expect(reply.statusCode).toBe(201);
  const { id, sku } = reply.json();
  expect(await shown(api, sku)).toMatchObject({ basePrice: 2450.5, categoryName: "Eid" });
  expect((await staff.get(`${PRODUCTS}/${id}/stock-movements`)).json().items).toMatchObject([
    { colour: "Ivory", size: "40", quantity: 4, reason: "adjustment", actor: staff.email },
  ]);
});

test("every detail reaches shoppers, and stays until a save clears it", async () => {
  const { api, staff, url, form } = await openShop();
  const details = mapDetails((name) => name.padEnd(DETAIL_LENGTHS[name], "ক"));
  const save = (given: object) => staff.put(url, { ...form, revision: undefined, ...given });
  expect((await save(details)).json()).toMatchObject(details);
  expect((await save(mapDetails((name) => `${details[name]}!`))).statusCode).toBe(400);

  expect((await save(mapDetails(() => undefined))).json()).toMatchObject(details);
  await importFile(api, `Product SKU,Name,Price\n${form.sku},Renamed,900`);
  expect(await shown(api, form.sku)).toMatchObject({ ...details, productName: "Renamed" });

  await save(mapDetails(() => ""));
  expect(await shown(api, form.sku)).toMatchObject(mapDetails(() => null));
});

test("saving a form that was opened before a sale does not bring the sold stock back", async () => {
  const { api, staff, shirt, url, form } = await openShop();
  expect(form.colours[0].sizes[0].stock).toBe(3);
  await placeOrder(api, [shirt.line("M", 2)]);

  form.colours[0].sizes[0].name = "Medium";
  form.colours[0].sizes.push({ name: "XL", price: 1300, stock: 5 });
  expect((await staff.put(url, form)).statusCode).toBe(200);
  expect(await shirt.stock()).toEqual({ Medium: 1, L: 0, XL: 5 });
  await expectLedgerToEqualStock(api);
});

test("of two people who edit one product at once, the second is told", async () => {
  const { staff, url, form } = await openShop();
  const replies = await Promise.all(["A", "B"].map((name) => staff.put(url, { ...form, name })));
  expect(replies.map((reply) => reply.json().code).sort()).toEqual([
    "changed-meanwhile",
    undefined,
  ]);
  expect((await staff.put(url, { ...form, name: "C", revision: undefined })).json().name).toBe("C");
});

test("changes that name their base are both kept, unless they clash", async () => {
  const { api, staff, shirt, url, form } = await openShop();
  const save = async (edit) => {
    const mine = structuredClone(form);
    edit(mine, mine.colours[0].sizes);
    return (await staff.put(url, { ...mine, base: form })).json();
  };
  await placeOrder(api, [shirt.line("M", 2)]);
  await Promise.all([
    save((product) => Object.assign(product, { name: "Theirs", tag: "New" })),
    save((_, sizes) => Object.assign(sizes[0], { price: 999 })),
    save((_, sizes) => sizes.push({ name: "XL", price: 1300, stock: 5 })),
  ]);
  const kept = await save((product) => Object.assign(product, { tag: undefined, status: "draft" }));
  expect(kept).toMatchObject({ name: "Theirs", tag: "New", status: "draft" });
  expect(kept.colours[0].sizes[0].price).toBe(999);
  expect(await shirt.stock()).toEqual({ M: 1, L: 0, XL: 5 });

  expect(await save((product) => Object.assign(product, { name: "Mine" }))).toMatchObject({
    code: "changed-meanwhile",
    detail: expect.stringMatching(/name.*M › price/),
    problems: [{ message: "You both changed name." }],
  });
  expect((await staff.get(url)).json()).toEqual(kept);
});

test("a change that names its base can remove a size", async () => {
  const { staff, url, form } = await openShop();
  const mine = structuredClone(form);
  mine.colours[0].sizes.pop();
  const saved = (await staff.put(url, { ...mine, base: form })).json();
  expect(saved).toMatchObject({ colours: [{ sizes: [{ name: "M" }] }] });
});

test("a refused change names its field and changes nothing", async () => {
  const { api, staff, url, form } = await openShop();
  const other = await makeProduct(api, { name: "Polo" });
  const reply = await staff.put(url, { ...form, name: "New", category: "New", sku: other.sku });
  expect(reply.json().problems).toMatchObject([{ field: "sku" }]);
  expect((await staff.get(url)).json()).toEqual(form);
  expect((await staff.get("/api/v1/admin/menus")).json()[0].categories).toHaveLength(1);
});

test("stock is adjusted around sales, all or nothing, and has a history", async () => {
  const { api, staff, shirt, url } = await openShop();
  const adjust = (M: number, L: number) =>
    staff.post(`${url}/stock-movements`, {
      moves: [
        { sizeId: shirt.sizeId("L"), quantity: L },
        { sizeId: shirt.sizeId("M"), quantity: M },
      ],
    });
  await placeOrder(api, [shirt.line("M", 2)]);
  expect((await adjust(-3, 5)).json().problems).toMatchObject([{ field: "moves.1.quantity" }]);
  expect(await shirt.stock()).toEqual({ M: 1, L: 0 });

  await adjust(10, 0);
  expect((await staff.get(`${url}/stock-movements`)).json()).toMatchObject({
    total: 3,
    items: [
      { size: "M", quantity: 10, actor: staff.email },
      { size: "M", quantity: -2, reason: "sale", orderNumber: "1001" },
      { size: "M", quantity: 3 },
    ],
  });
  await expectLedgerToEqualStock(api);
});

test("one product's address cannot move another's stock", async () => {
  const { api, staff, url } = await openShop();
  const moves = [{ sizeId: (await makeProduct(api)).sizeId(), quantity: 1 }];
  expect((await staff.post(`${url}/stock-movements`, { moves })).statusCode).toBe(404);
});

test("an archived product leaves the shop and the list, and can come back", async () => {
  const { api, staff, shirt } = await openShop();
  await placeOrder(api, [shirt.line()]);
  await staff.patch(PRODUCTS, { ids: [shirt.id], status: "archived" });
  expect(await shown(api, shirt.sku)).toBeNull();
  expect(await addOrder(api, [shirt.line()])).toMatchObject({ Code: "unavailable" });
  expect((await staff.get(PRODUCTS)).json().total).toBe(0);
  expect((await staff.get(`${PRODUCTS}?status=archived`)).json().items).toMatchObject([
    { name: "Oxford Shirt", stock: 2, sizesSoldOut: 1, lowestPrice: 1200 },
  ]);
  await staff.patch(PRODUCTS, { ids: [shirt.id], status: "active" });
  await placeOrder(api, [shirt.line()]);
});

test("products are found by the words of a name or SKU, which are never patterns", async () => {
  const { api, staff, shirt } = await openShop();
  await makeProduct(api, { name: "100% Cotton পাঞ্জাবি" });
  const names = async (query: Record<string, string>) => {
    const { items } = (await staff.get(`${PRODUCTS}?${new URLSearchParams(query)}`)).json();
    return items.map((item: { name: string }) => item.name.split(" ")[0]);
  };
  expect(await names({})).toEqual(["100%", "Oxford"]);
  expect(await names({ q: "shirt OXF" })).toEqual(["Oxford"]);
  expect(await names({ q: shirt.sku.toLowerCase() })).toEqual(["Oxford"]);
  expect(await names({ q: "পাঞ্জাবি" })).toEqual(["100%"]);
  expect(await names({ q: "%" })).toEqual(["100%"]);
  for (const q of ["_", "!", "\\", "'"]) expect(await names({ q })).toEqual([]);
  expect(await names({ stock: "out" })).toEqual(["Oxford"]);
  expect(await names({ page: "2147483647" })).toEqual([]);
});
