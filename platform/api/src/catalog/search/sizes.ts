import type { Label, ListedProduct } from "../browsing/listed-product";
import { LEXICON } from "./lexicon/entries";
import { words } from "./words";

const NUMBER = /^[\d.]+$/;

/** The sizes that the shop sells, in stock or not, by the words that a shopper has for them. */
export class Sizes {
  readonly #labels = new Map<string, Label[]>();

  constructor(products: Iterable<ListedProduct>) {
    const labels = new Set<Label>();
    for (const { colours } of products) {
      for (const { offers } of colours) for (const { label } of offers) labels.add(label);
    }
    for (const label of labels) {
      for (const key of keysOf(label.name)) {
        this.#labels.set(key, [...(this.#labels.get(key) ?? []), label]);
      }
    }
  }

  named(phrase: string): Label[] {
    return this.#labels.get(usualName(phrase) ?? phrase) ?? [];
  }
}

/** `X-Large` is `xl`, `S/M` is both `s` and `m`, and `Italian 48` is `48`. */
function keysOf(size: string): string[] {
  const whole = usualName(words(size).join(" "));
  if (whole) return [whole];
  const parts = size.replace(/ ?(1\/2|½)/, ".5").split(/[/(),]|[ -](?=\d)|(?<=\d)[ -]/);
  return parts
    .map((part) => words(part).join(" "))
    .flatMap((part) => usualName(part) ?? (NUMBER.test(part) ? part : []));
}

function usualName(phrase: string): string | undefined {
  const entry = LEXICON.get(phrase);
  return entry?.role === "size" ? entry.names[0] : undefined;
}
