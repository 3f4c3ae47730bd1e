import { fetchCategories } from "poshak/shared/api/catalog";
import { linkLabel, menusOf } from "poshak/shared/contracts/menus";
import { type LoaderArgs, notFound, redirect } from "poshak/shared/page/loader";
import type { CategoryTab } from "../../listing/category-tabs";
import { findMenu } from "../../listing/find-menu";
import { type ListingData, loadListing } from "../../listing/load-listing";

interface MenuPageData {
  title: string;
  categories: CategoryTab[];
  listing: ListingData;
  /** The menu is empty, and nothing links to it. */
  isHidden: boolean;
}

export async function loader(args: LoaderArgs): Promise<MenuPageData> {
  const link = await findMenu(args);
  const menu = link.name.toUpperCase();
  const [categories, listing] = await Promise.all([
    fetchCategories(args, menu),
    loadListing(args, { menu }),
  ]);
  const { category: asked } = listing.query;
  if (asked !== undefined && !categories.some(({ id }) => id === asked)) {
    throw await whereIs(args, asked);
  }
  const counts = listing.facets && new Map(listing.facets.categories.map((one) => [one.id, one]));
  return {
    title: linkLabel(link, args.locale),
    categories: categories.map((category) =>
      counts ? { ...category, count: counts.get(category.id)?.count ?? 0 } : category,
    ),
    listing: { ...listing, path: link.path },
    isHidden: categories.length === 0 && !menusOf(args.shop).includes(link),
  };
}

/** A category that has moved to another menu takes its links along. */
async function whereIs(args: LoaderArgs, categoryId: number): Promise<unknown> {
  for (const { name, path } of args.shop.menus ?? []) {
    const categories = await fetchCategories(args, name.toUpperCase());
    if (categories.some(({ id }) => id === categoryId)) return redirect(`${path}?${args.query}`);
  }
  return notFound();
}
