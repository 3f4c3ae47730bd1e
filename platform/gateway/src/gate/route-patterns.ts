/** Equal for patterns that match the same addresses. */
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

export function matches(pattern: string, path: string): boolean {
  const source = shapeOf(pattern)
    .replaceAll(".", "\\.")
    .replaceAll(":", "[^/]+")
    .replace("*", ".*");
  return new RegExp(`^${source}/?$`, "i").test(path);
}

/** Higher for the pattern that wins an address which two of them match. */
export function specificity(pattern: string): number {
  const segments = pattern.split("/");
  return segments.filter(isStatic).length - (segments.includes("*") ? 0.5 : 0);
}
