import { expect, test } from "vitest";
import { browse } from "../../../test/browse";
import { importFile } from "../../../test/importing";
import { signIn } from "../../../test/sign-in";
import { startApi } from "../../../test/start-api";
import { removeDemo } from "../../demo/remove-demo";
import { seedDemo } from "../../demo/seed-demo";

const MENUS = "/api/v1/admin/menus";
const CATALOG_ROUTES = ["/home/:menu", "/men", "/women"];

async function openShop() {
  const api = await startApi();
  const owner = await signIn(api, "owner");
  const shopper = browse(api);
  const list = async () => (await owner.get(MENUS)).json();
  const find = async (name: string) => (await list()).find((menu: any) => menu.name === name);
  /** Puts these in service, as the catalogue's routes and another team's. */
  const deploy = (paths: string[], { redirects = false, catalog = CATALOG_ROUTES } = {}) => {
    api.releases.claims = async () => [
      ...catalog.map((path) => ({ part: "mf-catalog", path, redirects: false })),
      ...paths.map((path) => ({ part: "mf-club", path, redirects })),
    ];
    return api.jobs.run("note-routed-slugs");
  };
  await deploy([]);
  return {
    api,
    owner,
    shopper,
    find,
    deploy,
    add: (name: string, more = {}) => owner.post(MENUS, { name, comingSoon: false, ...more }),
    change: async (name: string, more: object) =>
      owner.put(`${MENUS}/${(await find(name)).id}`, { name, comingSoon: false, ...more }),
    remove: async (name: string) => owner.delete(`${MENUS}/${(await find(name)).id}`),
    links: async () => (await shopper.get("/api/v1/shop")).menus,
    sitemap: async () => (await shopper.request("/sitemap.xml")).body,
  };
}

test("a menu has a link while it has goods or is Coming Soon, in the owner's order", async () => {
  const { owner, shopper, add, find, links, sitemap } = await openShop();
  await add("Kids' wear", { nameBn: "ছোটদের" });
  await add("Eid", { comingSoon: true });
  await shopper.save({ menu: "KIDS' WEAR", status: "draft" });
  expect(await links()).toEqual([{ name: "Eid", path: "/eid", comingSoon: true }]);

  await shopper.save({ menu: "KIDS' WEAR" });
  const kids = { name: "Kids' Wear", nameBn: "ছোটদের", path: "/kids-wear" };
  expect(await links()).toMatchObject([kids, { name: "Eid" }]);
  const ids = [(await find("EID")).id, (await find("KIDS' WEAR")).id];
  await owner.put(`${MENUS}/order`, { ids });
  expect(await links()).toMatchObject([{ name: "Eid" }, kids]);
  expect(await sitemap()).toMatch(/\/eid<.*\/bn\/kids-wear</s);
  expect(await sitemap()).not.toContain("men<");
});

test("New Arrival has a link, by its own name, while it has goods", async () => {
  const { owner, shopper } = await openShop();
  expect((await shopper.get("/api/v1/shop")).newArrival).toBeUndefined();
  await shopper.save({ sectionIds: [1] });
  await owner.put("/api/v1/admin/sections/1", { name: "Just in", nameBn: "" });
  const { newArrival } = await shopper.get("/api/v1/shop");
  expect(newArrival).toEqual({ name: "Just in", path: "/home/just-in/1" });
});

test("a slug survives a rename, and former ones stay the menu's until they are chosen", async () => {
  const { shopper, add, change, find } = await openShop();
  await add("Kids", { nameBn: "ছোটদের" });
  await change("KIDS", { name: "Children" });
  expect(await find("CHILDREN")).toMatchObject({ slug: "kids", nameBn: "ছোটদের" });

  await change("CHILDREN", { slug: "/ছোটদের জামা" });
  await add("Kids");
  const slugs = async () =>
    (await shopper.get("/api/Master/GetMenus")).slice(2).map((menu: any) => menu.slugs);
  expect(await slugs()).toEqual([["ছোটদের-জামা", "kids"], ["kids-2"]]);
  await change("KIDS", { slug: "kids" });
  expect(await slugs()).toEqual([["ছোটদের-জামা"], ["kids", "kids-2"]]);
});

test.each(["cart", "BN", "api", "healthz", "club", "offers", "women", "?!"])(
  "the slug %s is refused at its field, and nothing is added",
  async (slug) => {
    const { add, deploy, find } = await openShop();
    await deploy(["/club", "/offers/*"]);
    expect((await add("Kids", { slug })).json().problems).toMatchObject([{ field: "slug" }]);
    expect(await find("KIDS")).toBeUndefined();
  },
);

test("a name whose slug is taken gains a suffix, in an import too", async () => {
  const { api, add, deploy, find } = await openShop();
  await deploy(["/club", "/sale/:id", "/:handle"]);
  await add("Search");
  await importFile(api, "Name,Price,Menu\nCap,100,Club\nBelt,100,Sale\nPin,100,★");
  const menus = await Promise.all(["SEARCH", "CLUB", "SALE", "★"].map(find));
  expect(menus.map(({ slug }) => slug)).toEqual(["search-2", "club-2", "sale", "menu"]);
});

test.each([
  ["route", ["/kids"], false],
  ["redirect of any address", ["/:old"], true],
])(
  "under another team's %s, a menu keeps a page and the owner is told",
  async (_, paths, redirects) => {
    const { owner, shopper, deploy, links, sitemap } = await openShop();
    await shopper.save({ menu: "KIDS" });
    await deploy(paths, { redirects });
    expect(await links()).toMatchObject([{ path: "/home/kids" }]);
    expect(await sitemap()).toContain("/home/kids<");
    expect((await owner.get("/api/v1/admin/warnings")).body).toContain("mf-club has taken /kids");
    await deploy([]);
    expect(await links()).toMatchObject([{ path: "/kids" }]);
  },
);

test("an older catalogue's own addresses serve only the menus that it names", async () => {
  const { shopper, change, deploy, links } = await openShop();
  for (const menu of ["MEN", "WOMEN"]) await shopper.save({ menu });
  await change("MEN", { name: "Gents" });
  expect(await links()).toMatchObject([{ path: "/men" }, { path: "/women" }]);
  await deploy([], { catalog: ["/men", "/women"] });
  expect(await links()).toMatchObject([{ path: "/home/men" }, { path: "/women" }]);
});

test("every menu but the last can go, and an import's guess brings none back", async () => {
  const { api, add, remove, links } = await openShop();
  await seedDemo(api);
  await removeDemo(api.db);
  await add("Sarees");
  for (const name of ["MEN", "WOMEN"]) expect((await remove(name)).statusCode).toBe(204);
  expect((await remove("SAREES")).json().code).toBe("fixed-menu");
  await importFile(api, "Name,Price\nJamdani Saree,6500\nGamchha,120");
  expect(await links()).toEqual([{ name: "Sarees", path: "/sarees" }]);
});

test("in a file that is mostly for children, the rest is for children too", async () => {
  const { api, links } = await openShop();
  await importFile(api, "Name,Price\nGirls Frock,900\nBaby Romper,600\nSocks,90");
  expect(await links()).toEqual([{ name: "Kids", path: "/kids" }]);
});
