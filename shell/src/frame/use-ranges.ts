import { linkLabel, menusOf } from "poshak/shared/contracts/menus";
import { usePage } from "poshak/shared/runtime/page-context";
import { useMessages } from "../messages/use-messages";
import { PATHS } from "./destinations";

export interface Range {
  label: string;
  path: string;
}

/** The frame's links to the goods: the menus, and the first section. */
export function useRanges(): { menus: Range[]; section: Range[] } {
  const { shop, locale } = usePage();
  const { links } = useMessages();
  const section = shop.menus ? shop.newArrival : { name: links.newArrival, path: PATHS.newArrival };
  const [menus = [], sections = []] = [menusOf(shop), section ? [section] : []].map((list) =>
    list.map((link) => ({ label: linkLabel(link, locale), path: link.path })),
  );
  return { menus, section: sections };
}
