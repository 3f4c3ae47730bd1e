import { closest } from "fastest-levenshtein";

/** Whole sentences, each of which says what to do. A fault refuses the change. */
export interface Findings {
  faults: string[];
  warnings: string[];
}

const LIST = new Intl.ListFormat("en-GB");

export function listed(names: string[]): string {
  return LIST.format(new Set(names));
}

/** A sentence to put after a name that nobody has, with its leading space. */
export function nearest(name: string, known: string[]): string {
  const others = known.filter((one) => one !== name);
  return others.length > 0 ? ` The nearest is ${closest(name, others)}.` : "";
}
