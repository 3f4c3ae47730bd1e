import type { BlockOf, ProductSource } from "@poshak/admin-contracts/home";
import type { HomeBlock } from "poshak/shared/contracts/home-block";
import { sectionPath } from "poshak/shared/contracts/product-path";
import type { ListedProduct } from "../../catalog/browsing/listed-product";
import { pictureOf } from "../goods";
import type { Reading } from "../reading";

interface Source {
  title: string;
  eyebrow?: string;
  /** Where all of its products are listed, if anywhere. */
  link: string;
  products: ListedProduct[];
}

export async function showProducts(
  block: BlockOf<"products">,
  reading: Reading,
): Promise<HomeBlock<"products"> | undefined> {
  const source = await findSource(block.source, reading);
  if (!source?.products.length) return undefined;
  const products = source.products.slice(0, block.count);
  for (const product of products) reading.shown.add(pictureOf(product));
  return {
    id: block.id,
    kind: block.kind,
    title: reading.say(block.title) || source.title,
    eyebrow: source.eyebrow ?? "",
    link: source.link,
    action: reading.words.seeAll,
    productIds: products.map(({ id }) => id),
  };
}

async function findSource(source: ProductSource, reading: Reading): Promise<Source | undefined> {
  switch (source.kind) {
    case "newest":
      return newest(reading);
    case "category":
      return category(source.id, reading);
    case "section":
      return section(source.id, reading);
    case "sale":
      return sale(source.id, reading);
  }
}

function newest({ goods, words, menuOf }: Reading): Source {
  // No page lists the goods of several menus.
  const [link = "", another] = new Set(goods.categories.map((one) => menuOf(one).path));
  return { title: words.newest, link: another ? "" : link, products: goods.products };
}

function category(id: number, { goods, nameOf, pathOf }: Reading): Source | undefined {
  const found = goods.categories.find((one) => one.id === id);
  return found && { title: nameOf(found), link: pathOf(found), products: found.products };
}

async function section(id: number, { db, goods, nameOf }: Reading): Promise<Source | undefined> {
  const found = await db.selectFrom("sections").selectAll().where("id", "=", id).executeTakeFirst();
  if (!found) return undefined;
  const placings = await db
    .selectFrom("sectionProducts")
    .select("productId")
    .where("sectionId", "=", id)
    .orderBy("position")
    .orderBy("productId")
    .execute();
  const products = placings
    .flatMap(({ productId }) => goods.byId.get(productId) ?? [])
    .sort((a, b) => b.lead.offer.stock - a.lead.offer.stock);
  return { title: nameOf(found), link: sectionPath(found.name, id), products };
}

/** A sale's name is the owner's note to themselves, so shoppers are not shown it. */
async function sale(id: number, reading: Reading): Promise<Source | undefined> {
  const { db, now, goods, words } = reading;
  const found = await db.selectFrom("sales").selectAll().where("id", "=", id).executeTakeFirst();
  if (!found || now < found.startsAt || now >= found.endsAt) return undefined;
  const [inProducts, inCategories] = await Promise.all([
    db.selectFrom("saleProducts").select("productId").where("saleId", "=", id).execute(),
    db.selectFrom("saleCategories").select("categoryId").where("saleId", "=", id).execute(),
  ]);
  const productIds = new Set(inProducts.map(({ productId }) => productId));
  const categoryIds = new Set(inCategories.map(({ categoryId }) => categoryId));
  const [only] = productIds.size === 0 && categoryIds.size === 1 ? categoryIds : [];
  return {
    title: words.onSale,
    eyebrow: words.saleTerms(found.percent, found.endsAt - 1),
    link: (only && category(only, reading)?.link) || "",
    products: goods.products.filter(
      (one) => productIds.has(one.id) || categoryIds.has(one.categoryId),
    ),
  };
}
