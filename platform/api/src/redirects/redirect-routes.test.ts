import { REDIRECTS_API } from "@poshak/admin-contracts/redirects";
import { expect, test } from "vitest";
import { editProduct, importFile } from "../../test/importing";
import { signIn } from "../../test/sign-in";
import { startApi } from "../../test/start-api";
import { keepOldAddresses } from "./keep-old-addresses";

async function office(...livePages: string[]) {
  const api = await startApi();
  const owner = await signIn(api);
  for (const path of livePages) api.pages.set(path, "page");
  return {
    api,
    owner,
    add: (from: string, to: string) => owner.post(REDIRECTS_API, { from, to }),
    list: async (q = "") =>
      (await owner.get(`${REDIRECTS_API}?${new URLSearchParams({ q })}`)).json().items,
    leads: (url: string) => api.forwarding.find(url, "missing"),
  };
}

test("a redirect is typed in any form, found, edited and removed, by owners only", async () => {
  const { api, owner, add, list, leads } = await office("/help", "/cart");
  const pasted = "https://www.old.example/bn/Eid-%E0%A6%88%E0%A6%A6/?fbclid=1";
  const { id } = (await add(pasted, "old.example/help#sizes")).json();
  await add("index.php?id=5&route=item", "https://shop.example/cart");
  await add("/social", "facebook.com/label");

  expect(await leads(encodeURI("/eid-ঈদ"))).toBe("/help#sizes");
  expect(await leads("/index.php?route=item&id=5")).toBe("/cart");
  expect(await leads("/index.php?route=item&id=6")).toBeUndefined();
  expect(await leads("/bn/social")).toBe("https://facebook.com/label");
  expect(await list(pasted)).toEqual([{ id, from: "/Eid-ঈদ", to: "/help#sizes" }]);
  expect(await list("CART")).toHaveLength(1);
  expect(await list("_")).toEqual([]);

  await owner.put(`${REDIRECTS_API}/${id}`, { from: "/eid-ঈদ", to: "/bn/cart" });
  expect(await leads(encodeURI("/EID-ঈদ/"))).toBe("/bn/cart");
  const staff = await signIn(api, "staff");
  expect((await staff.delete(`${REDIRECTS_API}/${id}`)).statusCode).toBe(403);
  await owner.delete(`${REDIRECTS_API}/${id}`);
  expect(await leads(encodeURI("/eid-ঈদ"))).toBeUndefined();
});

test("what cannot work is refused at its field", async () => {
  const { add, list } = await office();
  await add("/a", "/b");
  await add("/b", "/c");
  const cases: [from: string, to: string, field: string, words: string][] = [
    ["/c", "/A/", "to", "/c → /A → /b → /c"],
    ["/d", "/bn/d?x=1", "to", "circle"],
    ["/A/", "/e", "from", "already leads to /b"],
    ["https://old.example/?p=4", "/e", "from", "home page"],
    ["/admin/orders", "/e", "from", "needs this address"],
    ["/blog/*", "/e", "from", "one address"],
    [`/${"x".repeat(600)}`, "/e", "from", "too long"],
    ["/d", "javascript:alert(1)", "to", "Enter a path"],
    ["/d", "the sale page", "to", "Enter a path"],
  ];
  for (const [from, to, field, words] of cases) {
    const { problems } = (await add(from, to)).json();
    expect(problems, from).toEqual([{ field, message: expect.stringContaining(words) }]);
  }
  expect(await list()).toHaveLength(2);
});

test("a chain is one hop, ends at a live page, and the list says what does not work", async () => {
  const { api, add, list, leads } = await office("/help");
  await add("/a", "/b");
  await add("/b", "/help");
  await add("/help", "/nowhere");
  await add("/typo", "/hlep");
  expect(await leads("/bn/a?ref=1")).toBe("/bn/help?ref=1");
  expect(await list()).toMatchObject([
    { from: "/typo", fault: expect.stringContaining("no page at the new address") },
    { from: "/help", fault: expect.stringContaining("has a page at the old address") },
    { from: "/b" },
    { from: "/a", endsAt: "/help" },
  ]);

  await add("/contact-us", "/pages/contact");
  expect(await leads("/contact-us")).toBeUndefined();
  api.pages.set("/contact-us", "page");
  expect(await leads("/pages/contact")).toBe("/contact-us");
});

test("a redirect to a product follows its name, and the owner's overrules an import's", async () => {
  const { api, add, leads } = await office();
  await importFile(api, "ID,Type,SKU,Name,Regular price,Parent\n1,simple,P1,Polo,900,");
  await add("/advert", "/polo/P1");
  await add("/poster", "https://old.example/product/polo/");
  await editProduct(api, (form) => Object.assign(form, { name: "Pique Polo" }));
  api.pages.set("/polo/P1", "redirect");
  expect([await leads("/advert"), await leads("/poster")]).toEqual(Array(2).fill("/pique-polo/P1"));
  await add("/product/polo", "/help");
  expect(await leads("/product/polo/")).toBe("/help");
});

test("a page that moves keeps its old addresses, and may move back", async () => {
  const { api, add, list, leads } = await office();
  const move = async (from: string, to: string) => {
    await keepOldAddresses(api.db, [{ from, to }]);
    api.pages.delete(from);
    api.pages.set(to, "page");
  };
  await add("/advert", "/pages/a");
  await move("/pages/a", "/pages/b");
  await move("/pages/b", "/pages/c");
  expect(await leads("/pages/a?page=2")).toBe("/pages/c?page=2");
  api.pages.set("/pages/a", "page");
  expect(await leads("/advert")).toBe("/pages/c");
  await move("/pages/c", "/pages/b");
  expect(await list()).toMatchObject([
    { from: "/pages/c", to: "/pages/b" },
    { from: "/pages/a", to: "/pages/b" },
    { from: "/advert", to: "/pages/b" },
  ]);
});

test("links follow two pages that swap addresses", async () => {
  const { api, add, list } = await office();
  await add("/advert", "/pages/a");
  await add("/poster", "/pages/b");
  await keepOldAddresses(api.db, [
    { from: "/pages/a", to: "/pages/b" },
    { from: "/pages/b", to: "/pages/a" },
  ]);
  expect(await list()).toMatchObject([
    { from: "/poster", to: "/pages/a" },
    { from: "/advert", to: "/pages/b" },
  ]);
});

test("a page's old address leads to it, whatever redirect lay behind the page", async () => {
  const { api, add, leads } = await office();
  await add("/pages/x", "/pages/a");
  await keepOldAddresses(api.db, [
    { from: "/pages/x", to: "/pages/y" },
    { from: "/pages/a", to: "/pages/b" },
  ]);
  expect(await leads("/pages/x")).toBe("/pages/y");
});

test("a deleted category's links follow its products, under any menu", async () => {
  const { api, owner, add, leads } = await office();
  await importFile(api, "Name,Menu,Category,Price\nA,KIDS,Coat,9\nB,KIDS,Jacket,9\nC,BABY,Top,9");
  const rows = await api.db.selectFrom("categories").select("id").orderBy("name").execute();
  const [coat, jacket, top] = rows.map(({ id }) => id);
  const merge = (id?: number, to?: number) =>
    owner.delete(`/api/v1/admin/categories/${id}?moveTo=${to}`);
  await add("/winter", `/kids?category=${coat}`);

  await merge(coat, jacket);
  expect(await leads(`/children?size=4Y&category=${coat}`)).toBe(
    `/kids?category=${jacket}&size=4Y`,
  );
  await merge(jacket, top);
  expect(await leads(`/bn/kids?category=${coat}`)).toBe(`/bn/baby?category=${top}`);
  expect(await leads("/winter")).toBe(`/baby?category=${top}`);
  expect(await leads(`/kids?category=9${coat}`)).toBeUndefined();
});
