import { slugify } from "poshak/shared/contracts/product-path";
import { Refusal } from "../../kernel/refusal";
import type { Database } from "../../kernel/tables";
import { freeSlug, RESERVED_SLUGS } from "./free-slug";
import { readRoutedSlugs } from "./routed-slugs";

/** For a new menu. It leaves other menus their former slugs, so that old links keep their way. */
export async function slugForName(trx: Database, name: string): Promise<string> {
  const used = await trx
    .selectFrom("menus")
    .select("slug")
    .union(trx.selectFrom("formerMenuSlugs").select("slug"))
    .execute();
  const routed = await readRoutedSlugs(trx);
  const taken = new Set([...used.map(({ slug }) => slug), ...routed.keys()]);
  return freeSlug(name, taken);
}

/** Gives a menu the slug that the owner typed, and keeps its old one as a redirect. */
export async function changeSlug(trx: Database, id: number, typed: string): Promise<void> {
  const slug = slugify(typed);
  const menus = await trx.selectFrom("menus").select(["id", "name", "slug"]).execute();
  const before = menus.find((menu) => menu.id === id)?.slug;
  // A slug with a number after it may be longer than any that can be typed.
  if (before === undefined || before === slug || before === typed) return;

  if (!slug) throw refusal("Use letters or digits in the address.");
  const holder = menus.find((menu) => menu.slug === slug);
  if (holder) throw refusal(`The menu ${holder.name} has this address.`);
  if (RESERVED_SLUGS.has(slug) || (await readRoutedSlugs(trx)).has(slug)) {
    throw refusal(`Another page of the shop has /${slug}. Choose another address.`);
  }
  await trx.deleteFrom("formerMenuSlugs").where("slug", "=", slug).execute();
  await trx.insertInto("formerMenuSlugs").values({ slug: before, menuId: id }).execute();
  await trx.updateTable("menus").set({ slug }).where("id", "=", id).execute();
}

function refusal(message: string): Refusal {
  return new Refusal("slug-taken", message, { problems: [{ field: "slug", message }] });
}
