import { fetchCategories } from "poshak/shared/api/catalog";
import type { LoaderArgs } from "poshak/shared/page/loader";
import type { CategoryTab } from "../../listing/category-tabs";
import { type ListingData, loadListing } from "../../listing/load-listing";

interface MenuPageData {
  menu: "MEN" | "WOMEN";
  categories: CategoryTab[];
  listing: ListingData;
}

export async function loader(args: LoaderArgs): Promise<MenuPageData> {
  const menu = /women/i.test(args.path) ? "WOMEN" : "MEN";
  const [categories, listing] = await Promise.all([
    fetchCategories(args, menu),
    loadListing(args, { menu }),
  ]);
  const counts = listing.facets && new Map(listing.facets.categories.map((one) => [one.id, one]));
  return {
    menu,
    categories: categories.map((category) =>
      counts ? { ...category, count: counts.get(category.id)?.count ?? 0 } : category,
    ),
    listing: { ...listing, path: `/${menu.toLowerCase()}` },
  };
}
