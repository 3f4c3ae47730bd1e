/** The `back` of every page's editor. */
export const PAGES = { to: "/admin/storefront/pages", label: "Pages" };

export const ownPageEditor = (key: string): string => `${PAGES.to}/${key}`;
export const standardPageEditor = (name: string): string =>
  `/admin/storefront/standard-pages/${name}`;

/** It starts with the time, so that pages stand in the order in which they were added. */
export function newPageKey(): string {
  return Date.now().toString(36) + Math.random().toString(36).slice(2, 6);
}
