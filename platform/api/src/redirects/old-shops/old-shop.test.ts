import { sql } from "kysely";
import { expect, test } from "vitest";
import { editProduct, importFile } from "../../../test/importing";
import { signIn } from "../../../test/sign-in";
import { startApi, type TestApi } from "../../../test/start-api";
import { up } from "../../app/migrations/039-redirects";

const SHOPIFY = `Handle,Title,Type,Status,Option1 Name,Option1 Value,Variant Price
blue-frock-1,Blue Frock,Girls' Frocks,active,Size,4Y,900
লাল-জামা,Red Frock,Girls' Frocks,active,Size,4Y,900
101,Secret Frock,Girls' Frocks,draft,Size,4Y,900`;

const LONG = "কখগঘ চছজঝ টঠডঢ তথদধ পফবভ মযরল";
const WOO_HEADER = "ID,Type,SKU,Name,Published,Regular price,Categories,Parent";
const WOO = `${WOO_HEADER}
30,simple,C,Linen Shirt,1,900,Women > Shirts,
10,simple,A,Linen Shirt,1,900,Men > Shirts,
20,simple,B,Linen Shirt,-1,900,Men > Shirts,
40,simple,D,${LONG} এক,1,900,Men > Panjabi & Koti,
50,simple,E,${LONG} দুই,1,900,Men > Panjabi & Koti,`;

async function imported(file: string, options = {}) {
  const api = await startApi();
  await importFile(api, file, options);
  return api;
}

async function leads(api: TestApi, url: string, kind: "missing" | "redirect" = "missing") {
  const location = await api.forwarding.find(url, kind);
  return location && decodeURI(location);
}

async function categoryId(api: TestApi, name: string, menu: string) {
  const categories = api.db.selectFrom("categories").innerJoin("menus", "menus.id", "menuId");
  const found = categories.where("categories.name", "=", name).where("menus.name", "=", menu);
  return (await found.select("categories.id").executeTakeFirstOrThrow()).id;
}

test("a Shopify product's addresses follow it through a rename and a later import", async () => {
  const api = await imported(SHOPIFY);
  await editProduct(api, (form) => Object.assign(form, { name: "Sky Frock", sku: "SKY" }));
  await importFile(api, SHOPIFY);
  for (const url of [
    "/products/blue-frock-1",
    "/Products/Blue-Frock-1/",
    "/collections/sale/products/blue-frock-1?variant=41&_pos=2",
    "/en-bd/products/blue-frock-1",
  ]) {
    expect(await leads(api, url), url).toBe("/sky-frock/SKY");
  }
  expect(await leads(api, "/bn/products/blue-frock-1?ref=mum")).toBe("/bn/sky-frock/SKY?ref=mum");
  const bangla = encodeURI("/products/লাল-জামা").toLowerCase();
  expect(await leads(api, bangla)).toMatch(/^\/red-frock\//);
  expect(await leads(api, "/products/%E0%A6")).toBeUndefined();
});

test("a product that is not on sale leads to no other, even one with its handle for a SKU", async () => {
  const api = await imported(SHOPIFY);
  expect(await leads(api, "/products/101")).toBeUndefined();
  expect(await leads(api, "/products/101", "redirect")).toBe("/");
  await editProduct(api, (form) => Object.assign(form, { status: "archived" }));
  expect(await leads(api, "/products/blue-frock-1")).toBeUndefined();
});

test("a collection follows its products when their category is renamed or merged", async () => {
  const api = await imported(SHOPIFY, { menu: "KIDS" });
  const owner = await signIn(api);
  const { id, menuId } = await api.db
    .selectFrom("categories")
    .selectAll()
    .executeTakeFirstOrThrow();
  await owner.put(`/api/v1/admin/categories/${id}`, { menuId, name: "Party Wear", nameBn: "" });
  expect(await leads(api, "/collections/girls-frocks/blue?page=3")).toBe(`/kids?category=${id}`);
  expect(await leads(api, "/collections/kids-party-wears")).toBe(`/kids?category=${id}`);

  const added = await owner.post("/api/v1/admin/categories", { menuId, name: "All", nameBn: "" });
  await owner.delete(`/api/v1/admin/categories/${id}?moveTo=${added.json().id}`);
  expect(await leads(api, "/collections/girls-frocks")).toBe(`/kids?category=${added.json().id}`);
  expect(await leads(api, "/collections/eid")).toBeUndefined();
});

test("the addresses that every such shop has lead to ours", async () => {
  const api = await imported(SHOPIFY, { menu: "KIDS" });
  const expected = {
    "/collections/all": "/kids",
    "/shop/page/2/": "/kids",
    "/collections/kids": "/kids",
    "/collections/new-arrivals": "/home/new-arrival/1",
    "/bn/collections/frontpage": "/bn",
    "/policies/refund-policy": "/return-refund",
    "/policies/terms-of-service": "/terms-and-conditions",
    "/bn/pages/contact": "/bn/contact-us",
    "/refund_returns/": "/return-refund",
  };
  for (const path of ["/return-refund", "/terms-and-conditions", "/contact-us"]) {
    api.pages.set(path, "page");
  }
  for (const [url, path] of Object.entries(expected)) expect(await leads(api, url), url).toBe(path);
});

test("WooCommerce's namesakes are numbered by id, and a later name takes no one's address", async () => {
  const api = await imported(WOO);
  await importFile(api, `${WOO_HEADER}\n5,simple,F,Cap,1,900,Caps,`);
  await importFile(api, `${WOO_HEADER}\n5,simple,F,Linen Shirt,1,900,Caps,`);
  const skuAt = async (slug: string) =>
    (await leads(api, encodeURI(`/product/${slug}/`)))?.split("/").at(-1);
  expect(await skuAt("linen-shirt")).toBe("A");
  expect(await skuAt("linen-shirt-2")).toBeUndefined();
  expect(await skuAt("men/shirts/linen-shirt-3")).toBe("C");
  expect(await skuAt("cap")).toBe("F");
  expect(await skuAt("কখগঘ-চছজঝ-টঠডঢ-তথদধ-পফবভ-ম")).toBe("D");
  expect(await skuAt("কখগঘ-চছজঝ-টঠডঢ-তথদধ-পফবভ-ম-2")).toBe("E");
});

test("WooCommerce's categories are told apart by their parents", async () => {
  const api = await imported(WOO);
  const expected = {
    "men/shirts": `/men?category=${await categoryId(api, "Shirts", "MEN")}`,
    "women/shirts-women": `/women?category=${await categoryId(api, "Shirts", "WOMEN")}`,
    "panjabi-koti/page/2": `/men?category=${await categoryId(api, "Panjabi & Koti", "MEN")}`,
    men: "/men",
  };
  for (const [levels, path] of Object.entries(expected)) {
    expect(await leads(api, `/product-category/${levels}/`), levels).toBe(path);
  }
});

test("a shop that imported before addresses were noted gets them from what it stored", async () => {
  const api = await imported(WOO);
  await importFile(api, SHOPIFY);
  await editProduct(api, (form) => Object.assign(form, { name: "Renamed" }));
  await api.db.deleteFrom("importMemories").where("source", "=", "shopify").execute();
  for (const table of ["redirects", "missing_pages", "imported_addresses"]) {
    await sql`drop table ${sql.table(table)}`.execute(api.db);
  }
  await up(api.db as never);
  expect(await leads(api, "/product/linen-shirt-3")).toBe("/renamed/C");
  expect(await leads(api, "/products/blue-frock-1")).toMatch(/^\/blue-frock\//);
  const shirts = await categoryId(api, "Shirts", "MEN");
  expect(await leads(api, "/product-category/men/shirts")).toBe(`/men?category=${shirts}`);
});
