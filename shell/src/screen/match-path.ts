export type Params = Record<string, string>;

export interface Match<Candidate> {
  route: Candidate;
  params: Params;
}

/**
 * Finds the route for a percent-encoded path. From the left, a static segment beats a `:name`,
 * which beats `*`. Each segment is decoded exactly once, so a SKU may hold `/` or `%`.
 */
export function matchPath<Candidate extends { path: string }>(
  routes: Candidate[],
  path: string,
): Match<Candidate> | undefined {
  const segments = segmentsOf(path).map(decode);
  const matches = routes.flatMap((route) => {
    const params = matchSegments(segmentsOf(route.path), segments);
    return params ? [{ route, params }] : [];
  });
  return matches.sort((a, b) => rank(a.route.path).localeCompare(rank(b.route.path)))[0];
}

function matchSegments(pattern: string[], segments: string[]): Params | undefined {
  const params: Params = {};
  for (const [index, expected] of pattern.entries()) {
    const segment = segments[index];
    if (expected === "*") return params;
    if (segment === undefined) return undefined;
    if (expected.startsWith(":")) params[expected.slice(1)] = segment;
    else if (expected !== segment) return undefined;
  }
  return pattern.length === segments.length ? params : undefined;
}

function rank(path: string): string {
  const kinds = segmentsOf(path).map((segment) => {
    if (segment === "*") return "c";
    return segment.startsWith(":") ? "b" : "a";
  });
  return kinds.join("");
}

function segmentsOf(path: string): string[] {
  return path.split("/").filter(Boolean);
}

function decode(segment: string): string {
  try {
    return decodeURIComponent(segment);
  } catch {
    return segment;
  }
}
