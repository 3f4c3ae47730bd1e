import { textIn } from "@poshak/admin-contracts/owner-text";
import { pagePath } from "@poshak/admin-contracts/pages";
import { categoryPath } from "poshak/shared/contracts/menus";
import { sectionPath } from "poshak/shared/contracts/product-path";
import { fetchPageList } from "../own-pages/calls";
import { fetchAdminMenus, fetchAdminSections } from "../products/calls";

export interface LinkTarget {
  path: string;
  name: string;
}

const STANDARD_PAGES: LinkTarget[] = [
  { path: "/", name: "Home" },
  { path: "/about-us", name: "About" },
  { path: "/contact-us", name: "Contact" },
  { path: "/help", name: "Help" },
  { path: "/order-tracking", name: "Order tracking" },
  { path: "/return-refund", name: "Return and refund" },
];

/** The pages of the shop that an owner is likely to link to, by group. */
export async function fetchLinkTargets(): Promise<Record<string, LinkTarget[]>> {
  const [menus, sections, { pages }] = await Promise.all([
    fetchAdminMenus(),
    fetchAdminSections(),
    fetchPageList(),
  ]);
  const linked = menus.flatMap(({ path, ...menu }) =>
    path && menu.linked ? { ...menu, path } : [],
  );
  const own = pages.map(({ slug, title }) => ({ path: pagePath(slug), name: textIn(title, "en") }));
  return {
    Menus: linked.map(({ path, name }) => ({ path, name })),
    Categories: linked.flatMap((menu) =>
      menu.categories
        .filter(({ productCount }) => productCount > 0)
        .map(({ id, name }) => ({
          path: categoryPath(menu.path, id),
          name: `${menu.name} / ${name}`,
        })),
    ),
    Sections: sections.map(({ id, name }) => ({ path: sectionPath(name, id), name })),
    Pages: [...STANDARD_PAGES, ...own],
  };
}
