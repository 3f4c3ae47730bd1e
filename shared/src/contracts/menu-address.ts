/** The route of every menu's page. The shell also shows that page at each menu's own slug. */
export const MENU_ROUTE = "/home/:menu";

/** Percent-encoded. A slug that another route has taken still has its page under `MENU_ROUTE`. */
export function menuPath(slug: string, isTaken = false): string {
  const segment = encodeURIComponent(slug);
  return isTaken ? MENU_ROUTE.replace(":menu", segment) : `/${segment}`;
}

/** The slug that an address would name, if it has the form of a menu's. */
export function slugInPath(path: string): string | undefined {
  const segment = /^(?:\/home)?\/([^/]+)\/?$/.exec(path)?.[1];
  try {
    return segment && decodeURIComponent(segment).normalize("NFC");
  } catch {
    return undefined;
  }
}

/** The slug whose address a route names: `/sale` and `/sale/*` do, but not `/:name` or `/sale/:id`. */
export function slugOfRoute(pattern: string): string | undefined {
  return /^\/([^/:*]+)(?:\/\*?)?$/.exec(pattern)?.[1];
}

/** Whether a route matches every address of one segment, as `/*` and `/:name` do. */
export function takesAnySlug(pattern: string): boolean {
  return /^\/(\*|:\w+(\/\*?)?)$/.test(pattern);
}

/** A menu's stored name is in capitals, and its links are not: KIDS' WEAR is Kids' Wear. */
export function menuTitle(name: string): string {
  return name.replace(/(?<=[\p{L}\p{M}]['’]?)\p{Lu}/gu, (letter) => letter.toLowerCase());
}
