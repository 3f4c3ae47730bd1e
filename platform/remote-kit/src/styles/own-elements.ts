import { ANY_AREA } from "poshak/internal/federation/area-mark";

/** How many of a remote's own areas may lie one inside another, with its styles still applying. */
const OWN_DEPTH = 3;

const areaOf = (part: string): string => `[data-part="${part}"]`;

/** One of this part's areas. It has no specificity. */
export function ownAreaOf(part: string): string {
  return `:where(${areaOf(part)})`;
}

/** Another part's area, somewhere inside one of this part's. It has no specificity. */
export function foreignAreaIn(part: string): string {
  return `:where(${areaOf(part)} ${ANY_AREA}:not(${areaOf(part)}))`;
}

/**
 * Matches an element whose nearest area is this part's, and has no specificity. The oldest browsers
 * lack `@scope`, so it is spelt out: under so many own areas, and under no area below those.
 * `withFillers` takes in a filler's own element too, for a class that its host gave it.
 */
export function ownElementOf(part: string, withFillers = false): string {
  const fillers = withFillers ? "" : `${ANY_AREA},`;
  const depths = Array.from({ length: OWN_DEPTH }, (_, index) => {
    const own = `${areaOf(part)} `.repeat(index + 1);
    return `${own}:not(${fillers}${own}${ANY_AREA} *)`;
  });
  return `:where(${depths.join(",")})`;
}
