import { splitLocale } from "poshak/shared/contracts/locale";
import { SHELL } from "poshak/shared/contracts/release";
import { matches, specificity } from "../gate/route-patterns";
import type { Served } from "../options";
import type { ReleaseSet } from "../release";

/** The part and the pattern that an address belongs to. The shell answers for all others. */
export function findRoute({ releases }: ReleaseSet, url: string): Served {
  const { path } = splitLocale(url.replace(/\?.*/s, ""));
  const [best] = releases
    .flatMap(({ manifest }) =>
      manifest.routes.map((one) => ({ part: manifest.name, route: one.path })),
    )
    .filter(({ route }) => matches(route, path))
    .sort((a, b) => specificity(b.route) - specificity(a.route));
  return best ?? { part: SHELL };
}
