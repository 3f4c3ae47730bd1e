import type { LocalShop } from "@poshak/e2e/local-shop";
import {
  type Benchmark,
  counted,
  median,
  percentile,
  type Row,
  seconds,
  timed,
} from "../benchmark";
import type { RawReply } from "../load/call";
import { uncachedGet } from "../load/uncached-get";
import { multiplyProducts } from "../shops/multiply";
import { openVariedShop } from "../shops/open-shops";
import { residentMegabytes } from "../shops/resident-memory";

const ROUNDS = 6;

const SEARCHES = [
  ...["shirt", "panjabi", "পাঞ্জাবি", "pnajabi", "t shirt", "tshirt", "blue shrit", "cotton"],
  ...["black cotton panjabi", "slim fit linen shirt", "কালো শার্ট", "denim jaket", "emb", "sh"],
  ...["barisho", "barihso polo", "IT-512-3", "navy trousers", "office", "nothing like it"],
  ...["shart", "lal panjabi", "সবুজ শার্ট", "polo xl", "nil sart m size"],
].map((text) => `searchParam=${encodeURIComponent(text)}`);

const FILTERS = [
  ...["", "size=M", "colour=Navy", "size=S&size=XL&colour=Black&colour=Red", "sort=price-asc"],
  ...["minPrice=1000&maxPrice=2500&sort=price-desc", "category=1&size=L", "sort=rating&page=40"],
].map((filter) => `menu=MEN&${filter}`);

/** One shopper at a time, over HTTP, against a shop that has imported the catalogue. */
export const run: Benchmark = async function* () {
  const shop = await openVariedShop(10_000);
  try {
    yield* await measure(shop, 10_000, "p95 under 30 ms");
    await multiplyProducts(shop, 10);
    yield* await measure(shop, 100_000);
  } finally {
    await shop.remove();
  }
};

async function measure(shop: LocalShop, products: number, target?: string): Promise<Row[]> {
  const get = uncachedGet(shop.url);
  const list = (query: string): Promise<RawReply> =>
    get(`/api/Product/GetProductbyMenu?pageSize=24&${query}`);
  const search = (query: string): Promise<RawReply> =>
    get(`/api/Product/GetProductBySearchParam?pageSize=40&${query}`);
  const facets = (query: string): Promise<RawReply> => get(`/api/v1/facets?${query}`);

  const firstList = await timed(() => list("menu=MEN"));
  const firstSearch = await timed(() => search("searchParam=shirt"));
  const listed = (await list("menu=MEN")).headers["x-total-count"];
  if (Number(listed) !== products) throw new Error(`The shop lists ${listed} products.`);

  const rows = [
    { figure: "search", measured: await spread(SEARCHES, search), target },
    { figure: "filtered listing", measured: await spread(FILTERS, list), target },
    { figure: "a listing's filter counts", measured: await spread(FILTERS, facets), target },
    {
      figure: "search and its filter counts together",
      measured: await spread(SEARCHES, (query) => Promise.all([search(query), facets(query)])),
      target,
    },
    { figure: "first listing after a start", measured: seconds(firstList) },
    { figure: "then the first search", measured: seconds(firstSearch) },
    { figure: "the shop's memory", measured: `${residentMegabytes(shop)} MB` },
  ];
  return rows.map((row) => ({ ...row, figure: `${counted(products)} products: ${row.figure}` }));
}

/** The first round warms up, and is not counted. */
async function spread(
  queries: string[],
  ask: (query: string) => Promise<unknown>,
): Promise<string> {
  const times: number[] = [];
  for (let round = 0; round <= ROUNDS; round++) {
    for (const query of queries) times.push(await timed(() => ask(query)));
  }
  const warm = times.slice(queries.length);
  return `median ${median(warm).toFixed(1)} ms, p95 ${percentile(warm, 0.95).toFixed(1)} ms`;
}
