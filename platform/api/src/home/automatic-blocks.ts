import type { Block, BlockOf, ProductSource } from "@poshak/admin-contracts/home";
import { newBlock } from "@poshak/admin-contracts/new-block";
import { ownVideo } from "@poshak/admin-contracts/sample-settings";
import { NEW_ARRIVAL_SECTION } from "poshak/shared/contracts/product-list";
import { heroWords } from "./made-up-words";
import type { Reading } from "./reading";

const FIRST_ROW = 8;
const SHORT_ROW = 4;
/** With fewer products than these, more blocks would only show the same ones again. */
const ENOUGH_FOR_TILES = FIRST_ROW;
const ENOUGH_FOR_MORE_ROWS = 3 * FIRST_ROW;
const MORE_ROWS = 2;

/** The page of a shop whose owner has arranged none. */
export async function automaticBlocks(reading: Reading): Promise<Block[]> {
  const { products } = reading.goods;
  const promises = newBlock("promises", "promises");
  if (products.length === 0) return [hero(reading), promises];

  const [sections, sale] = await Promise.all([filledSections(reading), deepestSale(reading)]);
  const arrivals = sections.find(({ id }) => id === NEW_ARRIVAL_SECTION);
  // The goods stand in for a New Arrival that would leave most of them off the page.
  const leads = arrivals && arrivals.size >= Math.min(SHORT_ROW, products.length);
  const first: ProductSource = leads ? { kind: "section", id: arrivals.id } : { kind: "newest" };
  const more = [
    ...sections.filter((one) => one !== arrivals).map(({ id }) => row("section", id)),
    ...(products.length >= ENOUGH_FOR_MORE_ROWS ? fullCategories(reading) : []),
  ];
  return [
    hero(reading),
    newBlock("products", "first-row", { source: first, count: FIRST_ROW }),
    ...(products.length >= ENOUGH_FOR_TILES ? [newBlock("categories", "categories")] : []),
    ...(sale && products.length > SHORT_ROW ? [row("sale", sale.id)] : []),
    ...more.slice(0, MORE_ROWS),
    newBlock("reviews", "reviews"),
    promises,
  ];
}

/** It plays the video of the shop's settings, unless that is the demo's. */
function hero(reading: Reading): Block {
  const { url, poster } = ownVideo(reading.settings);
  if (!url && !poster) return newBlock("hero", "hero");
  const [en, bn] = [heroWords(reading.in("en")), heroWords(reading.in("bn"))];
  return newBlock("hero", "hero", {
    video: url,
    picture: poster,
    link: en.link,
    title: { en: en.title, bn: bn.title },
    action: { en: en.action, bn: bn.action },
  });
}

function row(kind: "section" | "category" | "sale", id: number): BlockOf<"products"> {
  return newBlock("products", `${kind}-${id}`, { source: { kind, id }, count: SHORT_ROW });
}

/** Those that fill a row, and would not repeat the first one. */
function fullCategories({ goods }: Reading): Block[] {
  const shown = new Set(goods.products.slice(0, FIRST_ROW));
  return goods.categories
    .filter(({ products }) => products.length >= SHORT_ROW)
    .filter(
      ({ products }) => products.slice(0, SHORT_ROW).filter((one) => shown.has(one)).length < 2,
    )
    .map(({ id }) => row("category", id));
}

async function filledSections({ db }: Reading): Promise<{ id: number; size: number }[]> {
  const sections = await db
    .selectFrom("sectionProducts")
    .innerJoin("products", "products.id", "sectionProducts.productId")
    .select(({ fn }) => ["sectionId as id", fn.countAll().as("size")])
    .where("status", "=", "active")
    .groupBy("sectionId")
    .orderBy("sectionId")
    .execute();
  return sections.map(({ id, size }) => ({ id, size: Number(size) }));
}

function deepestSale({ db, now }: Reading): Promise<{ id: number } | undefined> {
  return db
    .selectFrom("sales")
    .select("id")
    .where("startsAt", "<=", now)
    .where("endsAt", ">", now)
    .orderBy("percent", "desc")
    .orderBy("id")
    .limit(1)
    .executeTakeFirst();
}
