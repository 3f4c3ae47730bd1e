/** Equal for patterns that match the same addresses, or differ only in case. */
export function shapeOf(pattern: string): string {
  return pattern.toLowerCase().replace(/:\w+/g, ":").replace(/\/$/, "");
}

export function isStatic(pattern: string): boolean {
  return !/[:*]/.test(pattern);
}

/** An address that the pattern matches, with made-up values. */
export function sampleOf(pattern: string): string {
  return pattern.replace(/:\w+|\*/g, "trial");
}

/**
 * Whether a route answers every address of a link's pattern. One that takes any first segment does
 * not stand in for one that names it: `/:name/:sku` matches `/payment/1`, and has no such product.
 */
export function covers(route: string, link: string): boolean {
  const [given = [], wanted = []] = [route, link].map((one) => one.split("/").filter(Boolean));
  if (isStatic(given[0] ?? "") !== isStatic(wanted[0] ?? "")) return false;
  for (const [index, segment] of given.entries()) {
    if (segment === "*") return true;
    const value = wanted[index];
    if (value === undefined || value === "*") return false;
    if (isStatic(segment) && segment !== value) return false;
  }
  return given.length === wanted.length;
}
