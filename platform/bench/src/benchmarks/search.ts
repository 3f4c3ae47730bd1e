import { execFileSync } from "node:child_process";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { LocalShop } from "@poshak/e2e/local-shop";
import { type Benchmark, median, percentile, type Row, timed } from "../benchmark";
import { variedCatalogue } from "../varied-catalogue";

const ROUNDS = 15;

const SEARCHES = [
  ...["shirt", "panjabi", "পাঞ্জাবি", "pnajabi", "t shirt", "tshirt", "blue shrit", "cotton"],
  ...["black cotton panjabi", "slim fit linen shirt", "কালো শার্ট", "denim jaket", "emb", "sh"],
  ...["barisho", "barihso polo", "IT-512-3", "navy trousers", "office", "nothing like it"],
].map((text) => `searchParam=${encodeURIComponent(text)}`);

const FILTERS = [
  ...["", "size=M", "colour=Navy", "size=S&size=XL&colour=Black&colour=Red", "sort=price-asc"],
  ...["minPrice=1000&maxPrice=2500&sort=price-desc", "category=1&size=L", "sort=rating&page=40"],
].map((filter) => `menu=MEN&${filter}`);

/** One shopper at a time, over HTTP, against a shop that has imported the catalogue. */
export const run: Benchmark = async () => [
  ...(await measure(10_000, "p95 under 30 ms")),
  ...(await measure(100_000)),
];

async function measure(products: number, target?: string): Promise<Row[]> {
  const shop = await LocalShop.open({ empty: true });
  try {
    await shop.stop();
    const file = join(shop.dataDir, "catalogue.csv");
    await writeFile(file, variedCatalogue(products));
    const { code, stderr } = await shop.poshak(["import", file, "--menu", "MEN"]);
    if (code !== 0) throw new Error(stderr);
    await shop.start();

    const get = uncachedGet(shop.url);
    const list = (query: string): Promise<Response> =>
      get(`/api/Product/GetProductbyMenu?pageSize=24&${query}`);
    const search = (query: string): Promise<Response> =>
      get(`/api/Product/GetProductBySearchParam?pageSize=40&${query}`);
    const facets = (query: string): Promise<Response> => get(`/api/v1/facets?${query}`);

    const firstList = await timed(() => list("menu=MEN"));
    const firstSearch = await timed(() => search("searchParam=shirt"));
    const listed = (await list("menu=MEN")).headers.get("x-total-count");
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
      { figure: "first listing after a start", measured: `${(firstList / 1000).toFixed(1)} s` },
      { figure: "then the first search", measured: `${(firstSearch / 1000).toFixed(1)} s` },
      { figure: "the shop's memory", measured: `${residentMegabytes(shop)} MB` },
    ];
    const count = products.toLocaleString("en");
    return rows.map((row) => ({ ...row, figure: `${count} products: ${row.figure}` }));
  } finally {
    await shop.remove();
  }
}

/** Every address is new, so that no reply comes from the API's cache. */
function uncachedGet(origin: string): (path: string) => Promise<Response> {
  let serial = 0;
  return async (path) => {
    const reply = await fetch(`${origin}${path}&serial=${serial++}`);
    const body = await reply.text();
    if (!reply.ok) throw new Error(body);
    return reply;
  };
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

function residentMegabytes({ pid }: LocalShop): number {
  const kilobytes = execFileSync("ps", ["-o", "rss=", "-p", String(pid)], { encoding: "utf8" });
  return Math.round(Number(kilobytes) / 1024);
}
