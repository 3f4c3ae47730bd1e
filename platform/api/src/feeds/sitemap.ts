import { setImmediate as nextTurn } from "node:timers/promises";
import { pagePath } from "@poshak/admin-contracts/pages";
import { LOCALES, type Locale, localePrefix } from "poshak/shared/contracts/locale";
import { productPath, sectionPath } from "poshak/shared/contracts/product-path";
import { readMenus } from "../catalog/groups/read-menus";
import { chunks } from "../kernel/in-chunks";
import { notFound } from "../kernel/refusal";
import type { Database } from "../kernel/tables";
import { listPages } from "../pages/list-pages";
import { elements, escapeXml, XML_DECLARATION } from "./xml";

const NAMESPACE = 'xmlns="http://www.sitemaps.org/schemas/sitemap/0.9"';
/** Each product has an address per language, and a sitemap may hold 50,000. */
const PRODUCTS_PER_SITEMAP = 20_000;
export const SITEMAP_PAGES: string[] = [
  "/",
  "/about-us",
  "/contact-us",
  "/help",
  "/terms-and-conditions",
  "/privacy-policy",
  "/return-refund",
];

/** The whole shop in one file or, when it is too large for that, an index of its parts. */
export async function sitemap(
  db: Database,
  origin: string,
  perPart = PRODUCTS_PER_SITEMAP,
): Promise<string> {
  const { count } = await db
    .selectFrom("products")
    .select((eb) => eb.fn.countAll<number>().as("count"))
    .where("status", "=", "active")
    .executeTakeFirstOrThrow();
  if (count <= perPart) return sitemapPart(db, origin, 1, perPart);
  const parts = Array.from({ length: Math.ceil(count / perPart) }, (_, index) => {
    return `<sitemap>${elements({ loc: `${origin}/sitemaps/${index + 1}.xml` })}</sitemap>`;
  });
  return `${XML_DECLARATION}<sitemapindex ${NAMESPACE}>\n${parts.join("\n")}\n</sitemapindex>\n`;
}

/** Parts count from 1. The first also has the pages that are not products. */
export async function sitemapPart(
  db: Database,
  origin: string,
  part: number,
  perPart = PRODUCTS_PER_SITEMAP,
): Promise<string> {
  const products = await db
    .selectFrom("products")
    .select(["name", "sku"])
    .where("status", "=", "active")
    .orderBy("id")
    .limit(perPart)
    .offset((part - 1) * perPart)
    .execute();
  if (part > 1 && products.length === 0) throw notFound("This part of the sitemap");
  const entriesOf = (paths: string[]): string =>
    paths.flatMap((path) => inEachLanguage(origin, path)).join("\n");
  const urls = part === 1 ? [entriesOf(await pagePaths(db))] : [];
  for (const slice of chunks(products)) {
    await nextTurn();
    urls.push(entriesOf(slice.map(({ name, sku }) => productPath(name, sku))));
  }
  return `${XML_DECLARATION}<urlset ${NAMESPACE} xmlns:xhtml="http://www.w3.org/1999/xhtml">\n${urls.join("\n")}\n</urlset>\n`;
}

async function pagePaths(db: Database): Promise<string[]> {
  const sections = await db.selectFrom("sections").select(["id", "name"]).orderBy("id").execute();
  const menus = (await readMenus(db)).filter(({ linked }) => linked);
  return [
    ...SITEMAP_PAGES,
    ...menus.map(({ path }) => path),
    ...(await listPages(db, "published")).map(({ slug }) => pagePath(slug)),
    ...sections.map(({ id, name }) => sectionPath(name, id)),
  ];
}

function inEachLanguage(origin: string, path: string): string[] {
  const addressIn = (locale: Locale): string => {
    const prefix = localePrefix(locale);
    return origin + prefix + (prefix && path === "/" ? "" : path);
  };
  const alternates = LOCALES.map(
    (locale) =>
      `<xhtml:link rel="alternate" hreflang="${locale}" href="${escapeXml(addressIn(locale))}"/>`,
  );
  return LOCALES.map(
    (locale) => `<url>${elements({ loc: addressIn(locale) })}${alternates.join("")}</url>`,
  );
}
