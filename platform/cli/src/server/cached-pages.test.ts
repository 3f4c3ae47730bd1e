import { createHash } from "node:crypto";
import { productPath } from "poshak/shared/contracts/product-path";
import { expect, test } from "vitest";
import { makeProduct } from "../../../api/test/shopping";
import { MOVES, type Reach } from "../../test/cached-pages/moves";
import { twoInstances } from "../../test/cached-pages/two-instances";

const SEED = process.env.SEED ?? "1";
const ROUNDS = process.env.LONG ? 12 : 1;
const NAMES = ["Oxford Shirt", "Linen Shirt", "Denim Shirt", "Check Shirt"];
const LISTINGS = ["/men", "/bn/men?sort=price-asc", "/bn/home/new-arrival/1"];
const POLICY = "/return-refund";

function dice() {
  let throws = 0;
  return (sides: number) =>
    createHash("sha256").update(`${SEED} ${throws++}`).digest().readUInt32BE() % sides;
}

test("after any write, a cached page equals a fresh one, and others are not rendered again", {
  timeout: ROUNDS * 120_000,
}, async () => {
  const shop = await twoInstances();
  const roll = dice();
  const products = [];
  for (const name of NAMES) products.push(await makeProduct(shop.back, { name, stock: { M: 50 } }));
  await shop.admin("put", "/sections/1/products", { ids: [products[0]!.id, products[1]!.id] });
  const paths = products.map(
    ({ sku }, at) => `${at % 2 ? "/bn" : ""}${productPath(NAMES[at]!, sku)}`,
  );
  const catalogue = ["/", ...LISTINGS, ...paths];
  const urls = [...catalogue, POLICY, "/cart"];

  const shown = new Map<string, string>();
  async function check(what: string, reached: string[]) {
    shop.clock.now += 1000;
    let changes = 0;
    for (const url of urls) {
      const { page, wasRendered } = await shop.visit(url);
      expect(page === (await shop.renderAfresh(url)), `${url} is true after ${what}`).toBe(true);
      if (!reached.includes(url)) expect(wasRendered, `${url} rendered after ${what}`).toBe(false);
      if (page !== shown.get(url)) changes++;
      shown.set(url, page);
    }
    expect(changes > 0, `${what} changed a page`).toBe(reached.length > 0);
  }
  await check("the start", urls);
  expect([...shown.values()].filter((page) => !page.startsWith("200"))).toEqual([]);
  // The first render of a remote evaluates its code, which may read the clock.
  shop.clock.now += 4000;
  for (const url of urls) await shop.visit(url);

  for (let round = 0; round < ROUNDS; round++) {
    const moves = Object.entries(MOVES);
    while (moves.length > 0) {
      const [name, move] = moves.splice(roll(moves.length), 1)[0]!;
      const at = roll(products.length);
      const [product, own] = [products[at]!, paths[at]!];
      const arrivals = await shop.admin("get", "/sections/1/products");
      const isArrival = arrivals.some(({ id }: any) => id === product.id);
      const pagesIn: Record<Reach, string[]> = {
        nothing: [],
        own: [own],
        reviews: [own, "/"],
        tiles: isArrival ? catalogue : [own, "/", ...LISTINGS],
        catalogue,
        policy: [POLICY],
        everything: urls,
      };
      for await (const reach of move({ ...shop, product, products, roll })) {
        await check(`${name} (seed ${SEED}, round ${round})`, pagesIn[reach]);
      }
    }
  }
});
