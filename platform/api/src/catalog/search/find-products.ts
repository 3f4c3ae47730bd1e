import type { ListedProduct } from "../browsing/listed-product";
import type { Scores } from "./field-index";
import { GRADE } from "./grades";
import { favour, meetingAll, meetingSome } from "./score-wishes";
import { SearchedVariants } from "./searched-variants";
import type { TextIndex } from "./text-index";
import { type Wish, withoutMentions } from "./wish";

type Products = ReadonlyMap<number, ListedProduct>;

export interface Found {
  scores: Scores;
  searched: SearchedVariants;
}

/** The products that have everything that was asked for. */
export function findMatches(wishes: Wish[], index: TextIndex, products: Products): Found {
  const { needed, sizes, fillers, searched } = sortOut(wishes, index);
  const isOnlySize = needed.length === 0 && sizes.length > 0;
  const scores = isOnlySize
    ? new Map([...products.keys()].map((id) => [id, 1]))
    : meetingAll(needed, index);
  if (sizes.length > 0) {
    for (const id of scores.keys()) {
      const product = products.get(id);
      if (!product || !searched.isInStock(product)) scores.delete(id);
    }
  }
  favour(scores, [...sizes, ...fillers], index);
  return { scores, searched };
}

/** The products that have some of it. A size alone brings nothing near. */
export function findNearest(wishes: Wish[], index: TextIndex, products: Products): Found {
  const { needed, sizes, searched } = sortOut(wishes, index);
  const scores = meetingSome(needed, index);
  if (sizes.length > 0) {
    for (const [id, score] of scores) {
      const product = products.get(id);
      if (product && searched.isInStock(product)) scores.set(id, score + GRADE.described);
      else searched.waiveSize(id);
    }
  }
  return { scores, searched };
}

function sortOut(
  wishes: Wish[],
  index: TextIndex,
): { needed: Wish[]; sizes: Wish[]; fillers: Wish[]; searched: SearchedVariants } {
  const sizes = wishes.filter(({ role }) => role === "size");
  const searched = new SearchedVariants(wishes);
  for (const id of meetingAll(sizes, index).keys()) searched.waiveSize(id);
  const needed = wishes.filter(({ role }) => role === "term" || role === "colour");
  // Of two goods, as in `dress with belt`, one may be a detail of the other.
  const describesGoods =
    needed.length + sizes.length > 1 && needed.filter(({ namesGoods }) => namesGoods).length === 1;
  return {
    needed: describesGoods ? needed.map(withoutMentions) : needed,
    sizes,
    fillers: wishes.filter(({ role }) => role === "filler"),
    searched,
  };
}
