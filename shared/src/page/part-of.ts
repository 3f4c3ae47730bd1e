import { ANY_AREA } from "../federation/area-mark";

/** The part in whose area an element lies. Undefined in the frame. */
export function partOf(element: Element): string | undefined {
  return element.closest<HTMLElement>(ANY_AREA)?.dataset.part;
}
