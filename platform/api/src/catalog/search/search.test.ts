import { openDatabase } from "@poshak/storage/database";
import fc from "fast-check";
import { expect, test } from "vitest";
import { browse, colour } from "../../../test/browse";
import { SEARCH_QUERIES } from "../../../test/search-queries";
import { signIn } from "../../../test/sign-in";
import { startApi } from "../../../test/start-api";
import { seedDemo } from "../../demo/seed-demo";
import type { Tables } from "../../kernel/tables";

async function demoShop() {
  const api = await startApi();
  await seedDemo(api);
  return browse(api);
}

test("95% of realistic queries have the right product among the first three", async () => {
  const shop = await demoShop();
  const misses = [];
  for (const { query, right } of SEARCH_QUERIES) {
    const top = (await shop.search(query)).slice(0, 3);
    if (!top.some((sku) => right.some((start) => sku.startsWith(start)))) misses.push(query);
  }
  console.info(`${misses.length} of ${SEARCH_QUERIES.length} queries missed: ${misses.join(", ")}`);
  expect(SEARCH_QUERIES.length).toBeGreaterThanOrEqual(60);
  expect(misses.length / SEARCH_QUERIES.length).toBeLessThanOrEqual(0.05);
});

test("typos, spellings and scripts lead to the same products", async () => {
  const shop = await demoShop();
  const found = async (query: string) => (await shop.search(query)).slice(0, 6).sort();
  const panjabis = ["PJ-101", "PJ-102", "PJ-103", "PJ-104", "PJ-105", "PJ-106"];
  for (const query of ["panjabi", "PUNJABI", "pnajabi", "পাঞ্জাবি", "পাঞ্জাবী", "panja"]) {
    expect(await found(query), query).toEqual(panjabis);
  }
  // ড় as one code point and as two.
  expect(await found("শা\u09dcি")).toEqual(await found("শা\u09a1\u09bcি"));
  expect(await shop.search("sh-২০৪")).toEqual(["SH-204"]);
  expect((await shop.search("shirt")).slice(0, 7).every((sku) => sku.startsWith("SH"))).toBe(true);
});

test("a search for a colour shows the product in that colour", async () => {
  const shop = await demoShop();
  const [first] = await shop.get("GetProductBySearchParam", { searchParam: "white oxford" });
  const { variants } = await shop.detail("SH-201");
  expect(first).toMatchObject({ matchedColour: "White", IMAGE_LIST: variants[1].imageurl });
});

test("no text causes an error or matches everything", async () => {
  const shop = await demoShop();
  const nothing = ["", "  ", "%", "_", "*", ".*", "\\", "'", '"', "(", "-", "the", "\0", "ি", "😀"];
  const alsoNothing = ["' OR 1=1 --", "__proto__", "constructor", "zzzzqq", "x".repeat(5000)];
  for (const query of [...nothing, ...alsoNothing]) {
    expect(await shop.search(query), query).toEqual([]);
  }
  const text = fc.oneof(fc.string({ unit: "binary" }), fc.string(), fc.lorem());
  await fc.assert(
    fc.asyncProperty(text, async (query) => {
      expect((await shop.search(query)).length).toBeLessThan(37);
    }),
    { seed: 8, numRuns: 200 },
  );
});

test("straight, curly and missing apostrophes match alike", async () => {
  const shop = browse(await startApi());
  await shop.save({ sku: "A", name: "O'Neill Shirt" });
  await shop.save({ sku: "B", name: "O’Neill Shirt" });
  await shop.save({ sku: "C", name: "ONeill Shirt" });
  await shop.save({ sku: "D", name: "Plain Shirt" });
  for (const query of ["o'neill", "o’neill", "oneill"]) {
    expect(await shop.search(query)).toEqual(["A", "B", "C"]);
  }
});

test("a name outranks a description, and words may be joined or split", async () => {
  const shop = browse(await startApi());
  await shop.save({ sku: "A", name: "Plain Top", description: "<p>Wear it with a sweatshirt</p>" });
  await shop.save({ sku: "B", name: "Grey Sweatshirt" });
  expect(await shop.search("sweatshirt")).toEqual(["B", "A"]);
  expect(await shop.search("sweat shirt")).toEqual(["B", "A"]);
  expect(await shop.search("plaintop")).toEqual(["A"]);
  expect(await shop.search("plain spaceship")).toEqual([]);
});

test("the index follows what another process writes", async () => {
  const api = await startApi();
  const shop = browse(api);
  const other = { db: await openDatabase<Tables>(api.location), now: api.now };
  expect(await shop.search("muga")).toEqual([]);

  const { id } = await shop.save({ sku: "A", name: "Muga Shirt" }, other);
  expect(await shop.search("muga")).toEqual(["A"]);

  const sizes = [{ name: "M", price: 900, sku: "ENDI/M" }];
  await shop.save({ id, name: "Endi Shirt", colours: [{ name: "Navy", sizes }] }, other);
  expect(await shop.search("muga")).toEqual([]);
  expect(await shop.search("endi")).toEqual(["A"]);
  expect(await shop.search("endi/m")).toEqual(["A"]);

  await shop.save({ id, name: "Endi Shirt", status: "archived" }, other);
  await other.db.destroy();
  expect(await shop.search("endi")).toEqual([]);
});

test("the owner's synonyms apply at once, and a stale or bad list is refused", async () => {
  const api = await startApi();
  const shop = browse(api);
  const owner = await signIn(api);
  const path = "/api/v1/admin/synonyms";
  await shop.save({ sku: "A", name: "Gamchha Shirt", colours: [colour("Red", { M: 1 })] });
  await shop.save({ sku: "B", name: "Kurta", colours: [colour("Flamingo", { M: 1 })] });
  expect(await shop.search("panjabi")).toEqual(["B"]);
  expect(await shop.search("bath towel")).toEqual([]);

  const { version } = (await owner.get(path)).json();
  const groups = [
    ["gamchha", "bath towel"],
    ["pink", "flamingo"],
  ];
  expect((await owner.put(path, { version, groups })).statusCode).toBe(200);
  expect(await shop.search("bath towel")).toEqual(["A"]);
  expect(await shop.search("panjabi")).toEqual([]);
  // The lexicon outlasts the owner's list, and leads into it.
  expect(await shop.search("লাল")).toEqual(["A"]);
  expect(await shop.search("গোলাপি")).toEqual(["B"]);

  expect((await owner.put(path, { version, groups: [] })).statusCode).toBe(409);
  expect((await owner.put(path, { version: 1, groups: [["alone"]] })).statusCode).toBe(400);
  expect((await owner.get(path)).json()).toEqual({ version: 1, groups });
  expect((await api.app.inject(path)).statusCode).toBe(401);
});
