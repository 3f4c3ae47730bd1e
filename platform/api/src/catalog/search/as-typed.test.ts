import { expect, test } from "vitest";
import { browse, colour } from "../../../test/browse";
import { startApi } from "../../../test/start-api";
import { seedDemo } from "../../demo/seed-demo";

const SEARCH = "GetProductBySearchParam";
const NEAREST = "/api/v1/products/nearest";

async function openShop({ demo = false } = {}) {
  const api = await startApi();
  if (demo) await seedDemo(api);
  const shop = browse(api);
  /** Each tile as its SKU, and the colour and size that it was found in. */
  const tiles = async (searchParam: string, path = SEARCH, filters = {}): Promise<string[]> =>
    (await shop.get(path, { searchParam, ...filters })).map((item: any) =>
      [item.SKU_CODE, item.matchedColour, item.matchedSize].filter(Boolean).join(" "),
    );
  return { ...shop, tiles, sorted: async (query: string) => (await tiles(query)).sort() };
}

test("words spelt by ear find what the right spelling finds", async () => {
  const shop = await openShop({ demo: true });
  const shirts = await shop.search("shirt");
  expect(shirts.slice(0, 7).every((sku) => sku.startsWith("SH-"))).toBe(true);
  expect(await shop.search("shart")).toEqual(shirts);
  expect(await shop.search("sart")).toEqual(shirts);
  expect(await shop.search("jins")).toEqual(["TR-502"]);
  expect((await shop.search("jeket")).sort()).toEqual(["JK-601", "JK-602", "JK-603"]);
});

test("sound joins the scripts in both directions, with no synonym", async () => {
  const shop = await openShop();
  await shop.save({ sku: "A", name: "Trucker Cardigan" });
  await shop.save({ sku: "B", name: "গামছা ফতুয়া" });
  await shop.save({ sku: "C", name: "Gamcha Wrap" });
  expect(await shop.search("ট্রাকার কার্ডিগান")).toEqual(["A"]);
  expect(await shop.search("কার্ডিগানের দাম কত")).toEqual(["A"]);
  expect(await shop.search("gamcha")).toEqual(["C", "B"]);
  expect(await shop.search("গামছা")).toEqual(["B", "C"]);
});

test("a colour finds its family, in English, Bangla and Banglish", async () => {
  const shop = await openShop({ demo: true });
  expect(await shop.sorted("blue jeans")).toEqual(["TR-502 Indigo"]);
  expect(await shop.tiles("green shirt")).toEqual(["SH-203 Forest", "SH-202 Sage", "TS-401 Olive"]);
  expect(await shop.sorted("সবুজ পাঞ্জাবি")).toEqual(["PJ-101 Sage", "PJ-103 Olive", "PJ-104 Emerald"]);
  expect(await shop.sorted("আকাশি শার্ট")).toEqual(["SH-201 Sky Blue"]);
  expect(await shop.sorted("lal panjabi")).toEqual(["PJ-102 Maroon"]);
});

test("the trade's terms find what the catalogue calls otherwise", async () => {
  const demo = await openShop({ demo: true });
  expect(await demo.search("half shirt")).toEqual(["SH-205"]);

  const shop = await openShop();
  await shop.save({ sku: "A", description: "<p>It has short sleeves.</p>" });
  await shop.save({ sku: "B", description: "<p>A short hem and long sleeves.</p>" });
  await shop.save({ sku: "C", name: "Cargo Shorts", category: "Bottoms" });
  expect(await shop.search("haf hata shart")).toEqual(["A"]);
  expect(await shop.search("ফুল হাতা শার্ট")).toEqual(["B"]);
  expect(await shop.search("হাফ প্যান্ট")).toEqual(["C"]);
});

test("a size finds what is in stock in it", async () => {
  const shop = await openShop({ demo: true });
  const polos = ["PL-301 Forest XL", "PL-302 Maroon XL", "PL-303 Navy XL"];
  expect(await shop.sorted("polo xl")).toEqual(polos);
  expect(await shop.sorted("পোলো extra large সাইজ")).toEqual(polos);
  expect((await shop.search("polo m")).sort()).toEqual(["PL-301", "PL-302"]);
});

test("the size must be in stock in the colour asked for, however the shop spells it", async () => {
  const shop = await openShop();
  const colours = [colour("Navy", { "X-Large": 0, "S/M": 1 }), colour("White", { "X-Large": 1 })];
  await shop.save({ sku: "A", colours, description: "<p>The model wears a 48.</p>" });
  await shop.save({ sku: "B", colours: [colour("Indigo", { XL: 1, "Italian 48": 1 })] });
  expect(await shop.tiles("blue shirt xl")).toEqual(["B Indigo XL"]);
  expect(await shop.tiles("white shirt xl")).toEqual(["A White X-Large"]);
  expect(await shop.tiles("shirt medium")).toEqual(["A Navy S/M"]);
  expect(await shop.tiles("৪৮")).toEqual(["B Indigo Italian 48"]);

  expect(await shop.tiles("shirt xl", SEARCH, { colour: "Navy" })).toEqual([]);
  const facets = await shop.get("/api/v1/facets", { searchParam: "shirt xl" });
  expect(facets.colours.map(({ name }: any) => name)).toEqual(["Indigo", "White"]);

  await shop.save({ sku: "C", name: "Medium Tote", colours: [colour("Tan", { "One Size": 0 })] });
  expect(await shop.search("Medium Tote")).toEqual(["C"]);
});

test("an exact match comes before a shade, a longer word or a sound", async () => {
  const shop = await openShop();
  const inStock = (...names: string[]) => names.map((name) => colour(name, { M: 1 }));
  await shop.save({ sku: "A", name: "Tee", colours: inStock("Olive") });
  await shop.save({ sku: "B", name: "Long Plain Tee", colours: inStock("Sage", "Green") });
  expect(await shop.tiles("green tee")).toEqual(["B Green", "A Olive"]);
  expect(await shop.tiles("olive tee")).toEqual(["A Olive"]);

  await shop.save({ sku: "C", name: "Cardigan" });
  await shop.save({ sku: "D", name: "Purse", description: "<p>It holds one card.</p>" });
  expect(await shop.search("card")).toEqual(["D", "C"]);

  await shop.save({ sku: "E", name: "Shart Wrap", category: "Wraps" });
  expect(await shop.search("shart")).toEqual(["E"]);
});

test("the nearest products have a call of their own, and are never given as matches", async () => {
  const shop = await openShop({ demo: true });
  const nearest = async (query: string) => {
    expect(await shop.search(query), query).toEqual([]);
    return shop.tiles(query, NEAREST);
  };
  expect(await nearest("black jeans")).toEqual(["TR-502"]);
  expect(await nearest("jeans 44")).toEqual(["TR-502"]);
  expect((await nearest("maroon cotton spaceship polo"))[0]).toBe("PL-302 Maroon");
  expect((await nearest("orange saree")).sort()).toEqual(["SR-801", "SR-802", "SR-803", "SR-804"]);
  expect(await nearest("spaceship xl")).toEqual([]);
  expect(await nearest("")).toEqual([]);
});

test("every product is found by its own name", async () => {
  const shop = await openShop({ demo: true });
  for (const menu of ["MEN", "WOMEN"]) {
    for (const { SKU_CODE, PRODUCT_NAME, nameBn } of await shop.get("GetProductbyMenu", { menu })) {
      expect((await shop.search(PRODUCT_NAME))[0], PRODUCT_NAME).toBe(SKU_CODE);
      expect(await shop.search(nameBn), nameBn).toContain(SKU_CODE);
    }
  }
});
