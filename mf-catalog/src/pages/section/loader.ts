import { fetchSections } from "poshak/shared/api/catalog-extras";
import type { Section } from "poshak/shared/api/catalog-model";
import { sectionPath } from "poshak/shared/contracts/product-path";
import { type LoaderArgs, notFound } from "poshak/shared/page/loader";
import { type ListingData, loadListing } from "../../listing/load-listing";

interface SectionPageData {
  title: string;
  listing: ListingData;
}

export async function loader(args: LoaderArgs): Promise<SectionPageData> {
  const { id = "", homeCategory = "" } = args.params;
  if (!/^\d{1,9}$/.test(id)) throw notFound();
  const sectionId = Number(id);
  const [sections, listing] = await Promise.all([
    args.shop.features.extras ? fetchSections(args) : [sectionFromSlug(homeCategory, sectionId)],
    loadListing(args, { sectionId }),
  ]);
  const section = sections.find((one) => one.id === sectionId);
  if (!section) throw notFound();
  return { title: section.name, listing: { ...listing, path: section.path } };
}

/** No core call names a section, so its address does. */
function sectionFromSlug(slug: string, id: number): Section {
  const name = slug.replaceAll("-", " ").replace(/(^| )[a-z]/g, (start) => start.toUpperCase());
  return { id, name, path: sectionPath(name, id) };
}
