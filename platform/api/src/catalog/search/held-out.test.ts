import { readFile } from "node:fs/promises";
import { expect, test } from "vitest";
import { browse } from "../../../test/browse";
import { importFile, shelves } from "../../../test/importing";
import { startApi, type TestApi } from "../../../test/start-api";
import { seedDemo } from "../../demo/seed-demo";

/** Shopify's sample fashion catalogue, which is not ours to include. See docs/search.md. */
const FASHION_CSV = process.env.FASHION_CSV;

test("the wanted goods come first for 9 in 10 held-out queries of the demo catalogue", async () => {
  const api = await startApi();
  await seedDemo(api);
  expect(await shareRight(api, "demo")).toBeGreaterThanOrEqual(0.9);
});

test.runIf(FASHION_CSV)("and for 9 in 10 of a real catalogue", async () => {
  const api = await startApi();
  await importFile(api, await readFile(FASHION_CSV!));
  expect(await shareRight(api, "fashion")).toBeGreaterThanOrEqual(0.9);
});

/** Judges the first product on the search page: the best match, or else the nearest. */
async function shareRight(api: TestApi, set: string) {
  const shop = browse(api);
  const products = await shelves(api);
  const queries = await readQueries(set);
  const missed = [];
  const onlyNear = [];
  for (const { kind, query, isWanted } of queries) {
    const [match] = await shop.search(query);
    const [nearest] = await shop.skus("/api/v1/products/nearest", { searchParam: query });
    const first = products.find(({ sku }) => sku === (match ?? nearest));
    if (!first || !isWanted(first)) missed.push(`${query} (${kind}: ${first?.name})`);
    else if (!match && kind !== "nearest") onlyNear.push(query);
  }
  const right = queries.length - missed.length;
  console.info(`${set}: ${right} of ${queries.length} right. Missed: ${missed.join(", ")}`);
  console.info(`Right, but only as the nearest: ${onlyNear.join(", ")}`);
  return right / queries.length;
}

async function readQueries(set: string) {
  const file = new URL(`../../../test/held-out-queries/${set}.txt`, import.meta.url);
  const rows = (await readFile(file, "utf8")).trim().split("\n");
  return rows
    .filter((row) => !row.startsWith("#"))
    .map((row) => {
      const cells = row.split(" |").map((cell) => cell.trim());
      const [kind, query = "", pattern = "", colours, sizes] = cells;
      const fits = (variant: string) => {
        const [colour = "", size = "", , stock] = variant.split("|");
        const isColour = !colours || colours.split(",").some((one) => colour.includes(one));
        return isColour && (!sizes || (sizes.split(",").includes(size) && Number(stock) > 0));
      };
      const isWanted = ({ sku, menu, category, name, variants }: any) =>
        new RegExp(pattern, "i").test(`${sku} ${menu}/${category} ${name}`) && variants.some(fits);
      return { kind, query, isWanted };
    });
}
