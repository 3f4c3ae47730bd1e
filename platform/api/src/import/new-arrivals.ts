import type { Findings } from "./findings";
import type { FileProduct } from "./formats/format";

/** About what the home page shows. A whole catalogue is not a new arrival. */
const NEW_ARRIVALS = 12;

/** The new products that join New Arrival, as they would from the form. Those on sale come first. */
export function chooseNewArrivals(
  all: FileProduct[],
  created: FileProduct[],
  findings: Findings,
): Set<FileProduct> {
  if (all.some((product) => product.sections)) return new Set();
  const isOnSale = ({ status = "active", variants }: FileProduct): boolean =>
    status === "active" && variants.some(({ stock }) => stock !== 0);
  const ranked = [...created.filter(isOnSale), ...created.filter((product) => !isOnSale(product))];
  const [firstLeftOut, ...others] = ranked.slice(NEW_ARRIVALS);
  if (firstLeftOut) {
    const rule = `Only ${NEW_ARRIVALS} new products join New Arrival.`;
    const rest = others.length > 0 ? ` and ${others.length} more are` : " is";
    findings.warn(firstLeftOut.row, `${rule} This one${rest} left out.`);
  }
  return new Set(ranked.slice(0, NEW_ARRIVALS));
}
