/** The `back` of every page that the Storefront page leads to. */
export const STOREFRONT = { to: "/admin/storefront", label: "Storefront" };

export const PROMISES_PAGE = "/admin/storefront/promises";
export const VERSIONS_PAGE = "/admin/storefront/versions";

interface PreviewOptions {
  /** The page of the shop to open. */
  path?: string | undefined;
  /** The page of the back office to return to. */
  from?: string | undefined;
  /** In place of the draft. */
  version?: number | undefined;
}

export function previewPage(options: PreviewOptions = {}): string {
  const given = Object.entries(options).filter(([, value]) => value !== undefined);
  const query = new URLSearchParams(given.map(([name, value]) => [name, String(value)]));
  return `/admin/storefront/preview${given.length > 0 ? `?${query}` : ""}`;
}
