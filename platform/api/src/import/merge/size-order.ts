import { byWearingOrder } from "../../catalog/browsing/wearing-order";
import { monthsOfSize } from "../../catalog/products/children";
import { isUsualSize } from "../formats/words";

/** "M" of "M / Slim". */
const sizeOf = ({ name }: { name: string }): string => name.replace(/ \/ .*| \(\d+\)$/, "");

/**
 * The shop's sizes with the file's new ones, from small to large. An order that the owner chose
 * stays, and so does the file's if the names have no known order.
 */
export function inSizeOrder<Size extends { name: string }>(offered: Size[], added: Size[]): Size[] {
  const all = [...offered, ...added];
  const names = all.map(sizeOf);
  const areAges = names.every((name) => monthsOfSize(name) !== undefined);
  if (!areAges && !names.every(isUsualSize)) return all;
  const compare = (a: Size, b: Size): number =>
    areAges
      ? Number(monthsOfSize(sizeOf(a))) - Number(monthsOfSize(sizeOf(b)))
      : byWearingOrder(sizeOf(a), sizeOf(b));
  const wasInOrder = offered.toSorted(compare).every((size, index) => size === offered[index]);
  return wasInOrder ? all.sort(compare) : all;
}
