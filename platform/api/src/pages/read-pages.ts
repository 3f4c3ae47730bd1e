import { memberOf } from "@poshak/admin-contracts/documents";
import { textIn } from "@poshak/admin-contracts/owner-text";
import {
  ownPages,
  pagePath,
  type StandardPageName,
  standardPages,
} from "@poshak/admin-contracts/pages";
import type { OwnPage, StandardPage } from "poshak/internal/contracts/own-page";
import type { Locale } from "poshak/shared/contracts/locale";
import { POLICIES } from "poshak/shared/contracts/policy";
import { slugify } from "poshak/shared/contracts/product-path";
import { showsDemo } from "../catalog/products/shows-demo";
import type { Edition } from "../documents/editions";
import { readDocument } from "../documents/read-documents";
import { notFound } from "../kernel/refusal";
import type { Database } from "../kernel/tables";
import { readPromises } from "../shop/read-promises";
import { listPages } from "./list-pages";
import { readPlainPolicy } from "./plain-policies";
import { languageOf, showText } from "./show-text";

interface Reader {
  locale: Locale;
  edition: Edition;
}

export async function readOwnPage(
  db: Database,
  slug: string,
  { locale, edition }: Reader,
): Promise<OwnPage> {
  const found = (await listPages(db, edition)).find((page) => page.slug === slugify(slug));
  const page = found && (await readDocument(db, memberOf(ownPages, found.key), edition));
  if (!page) throw notFound("This page");
  const text = showText(page, locale, await readPromises(db));
  return { path: pagePath(page.slug), title: textIn(page.title, locale), text };
}

export async function readStandardPage(
  db: Database,
  name: StandardPageName,
  { locale, edition }: Reader,
): Promise<StandardPage> {
  const writing = await readDocument(db, memberOf(standardPages, name), edition);
  if (!writing || !languageOf(writing, locale)) {
    return { text: null, ...(name === "about-us" && { demo: await showsDemo(db) }) };
  }
  const text = showText(writing, locale, await readPromises(db));
  const policy = POLICIES.find((known) => known === name);
  // Only what is published has taken effect.
  if (!policy || edition !== "published") return { text };
  const copy = await readPlainPolicy(db, { policy, locale: text.language });
  return { text, effective: copy?.updatedAt };
}
