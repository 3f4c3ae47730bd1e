import { nameKey } from "@poshak/admin-contracts/product-draft";
import { type Findings, quoted } from "../findings";
import { LETTER_SIZE } from "./words";

const COLOUR_OPTION =
  /colou?r|colore|couleur|farbe|kleur|kolor|färg|farve|warna|renk|shade|^cor(es)?$|цвет|রং|রঙ|কালার|اللون|颜色|色|색상|màu/i;
const SIZE_OPTION =
  /size|talla|talle|taille|taglia|tama[nñ]h?o|gr(ö|oe)(ß|ss)e|maat|rozmiar|storlek|størrelse|ukuran|beden|pointure|размер|সাইজ|মাপ|مقاس|尺码|サイズ|사이즈/i;
const COLOUR_VALUE =
  /\b(?:black|white|gr[ae]y|red|blue|navy|green|olive|yellow|orange|pink|purple|brown|beige|cream|ivory|khaki|maroon|charcoal|tan|teal|gold|silver)\b/i;

/** One variant's value for each of its product's options. */
export interface Choice {
  row: number;
  values: string[];
}

interface Option {
  name: string;
  index: number;
  values: string[];
}

/**
 * Fits any options into a colour and a size. The others join the size's name, as in "M / Slim",
 * if they tell variants apart.
 */
export function colourAndSize(
  names: string[],
  choices: Choice[],
  findings: Findings,
): (choice: Choice) => { colour: string; size: string } {
  const options: Option[] = names
    .map((name, index) => ({
      name: name.normalize("NFC"),
      index,
      values: valuesAt(choices, index),
    }))
    .filter((option) => option.values.length > 0);
  const namedSize = options.find(({ name }) => SIZE_OPTION.test(name));
  const rest = options.filter((option) => option !== namedSize);
  const colour =
    rest.find(({ name }) => COLOUR_OPTION.test(name)) ??
    rest.find(({ values }) => values.every((value) => COLOUR_VALUE.test(value)));
  const size = namedSize ?? rest.find((option) => option !== colour && option.values.every(isSize));

  const others = rest.filter((option) => option !== colour && option !== size);
  const varies = ({ index }: Option): boolean =>
    new Set(choices.map((choice) => nameKey(choice.values[index] ?? ""))).size > 1;
  for (const option of others) {
    findings.warn(choices[0]?.row ?? 0, otherOptionRule(option.name, varies(option)));
  }
  const sizeParts = [size, ...others.filter(varies)];

  return ({ values }) => {
    const chosen = (option: Option | undefined): string => values[option?.index ?? -1] ?? "";
    // "Yes" says nothing to a shopper without its option's name.
    const named = (option: Option | undefined): string =>
      chosen(option).replace(/^(yes|no)$/i, (answer) => `${option?.name}: ${answer}`);
    const parts = sizeParts.map(named).filter(Boolean);
    return {
      colour: chosen(colour),
      size: parts.map((part) => (LETTER_SIZE.test(part) ? part.toUpperCase() : part)).join(" / "),
    };
  };
}

export function otherOptionRule(name: string, varies: boolean): string {
  const rule = varies
    ? "so its value is added to the size's name"
    : "and is the same for all the product's variants, so it is left out";
  return `The option ${quoted(name)} is neither colour nor size, ${rule}.`;
}

function valuesAt(choices: Choice[], index: number): string[] {
  return choices.flatMap((choice) => choice.values[index] || []);
}

function isSize(value: string): boolean {
  return (
    LETTER_SIZE.test(value) || /^(?:(?:x*-?)(?:small|large)|medium|one size|\d\d)$/i.test(value)
  );
}
