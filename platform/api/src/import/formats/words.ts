import { nameKey } from "@poshak/admin-contracts/product-draft";
import { MEN, WOMEN, wearersSex } from "../../catalog/products/adults";
import { namesChildren } from "../../catalog/products/children";

const WOMENS_GARMENTS =
  /\b(?:dress(?:es)?(?! (?:shirt|pant|shoe|trouser|sock))|skirts?|blouses?|sar(?:ee|i)s?|kurtis?|kameez|lehengas?|hijabs?|abayas?)\b|শাড়ি|কুর্তি/i;

const PUBLISHED =
  /^(?:active|publish(?:ed)?|public|live|visible|enabled|on sale|available|in stock|চালু)$/i;

export const LETTER_SIZE = /^(?:x{0,4}[sl]|m|[2-9]x[sl]?)$/i;

export const CHILDRENS_MENU = "KIDS";

/** A letter size, a word for one, or a number such as a waist. */
export function isUsualSize(name: string): boolean {
  return (
    LETTER_SIZE.test(name) ||
    /^(?:(?:(?:x|extra)[ -]?)*(?:small|large)|medium|\d{1,3}(?:\.\d)?)$/i.test(name)
  );
}

/** The menu that the first telling text suggests. */
export function likelyMenu(texts: (string | undefined)[]): string | undefined {
  const known = texts.map((text) => text?.normalize("NFC") ?? "");
  if (namesChildren(known.join(", "))) return CHILDRENS_MENU;
  const sex = known.map(wearersSex).find(Boolean);
  if (sex) return sex === "female" ? "WOMEN" : "MEN";
  return known.some((text) => WOMENS_GARMENTS.test(text)) ? "WOMEN" : undefined;
}

/** "Ladies" and "Men's" are WOMEN and MEN, unless the shop has a menu of just that name. */
export function menuNamed(name: string, shopMenus: string[] = []): string {
  if (shopMenus.some((menu) => nameKey(menu) === nameKey(name))) return name;
  const text = name.normalize("NFC");
  if (WOMEN.exec(text)?.[0] === text) return "WOMEN";
  return MEN.exec(text)?.[0] === text ? "MEN" : name;
}

/** The last level of the first path that has one, less what the menu says: "men's tops" is Tops. */
export function categoryFrom(paths: (string | undefined)[]): string | undefined {
  const names = paths
    .flatMap((path) => path?.split(">").reverse() ?? [])
    .map((level) => level.trim().replace(/\s*&amp;\s*/g, " & "))
    .map((level) => withoutFirstWord(withoutFirstWord(level, WOMEN), MEN));
  const name = names.find((candidate) => candidate && !/^uncategori[sz]ed$/i.test(candidate));
  return name && capitalised(name);
}

function withoutFirstWord(text: string, word: RegExp): string {
  return text.search(word) === 0 ? text.replace(word, "").replace(/^[\s:'’-]+/, "") : text;
}

export function capitalised(text: string): string {
  return text.replace(/(?<=^|[\s-])\p{Ll}/gu, (letter) => letter.toUpperCase());
}

/** Only a clear yes puts a product on sale. Pending, private, -1 and 2 all make a draft. */
export function statusOf(cell: string): "active" | "draft" | "archived" | undefined {
  if (!cell) return undefined;
  if (/^archived?$/i.test(cell)) return "archived";
  return isYes(cell) || PUBLISHED.test(cell) ? "active" : "draft";
}

export function isYes(text: string): boolean {
  return /^(?:true|yes|y|1|1[.,]0+|wahr|vrai|verdadero|হ্যাঁ)$/i.test(text);
}

export function isNo(text: string | undefined): boolean {
  return /^(?:false|no|n|0|0[.,]0+|-1|falsch|faux|falso|না)$/i.test(text ?? "");
}

/** An address may hold commas, so a separator counts only after a file type, or before a space or an address. */
const BETWEEN_PICTURES =
  /\n|[,;|] |[,;|\s](?=https?:\/\/|\/photos\/)|(?<=\.(?:jpe?g|png|webp|avif|gif|heic|tiff?)) ?[,;|]/i;

export function pictureList(cell: string): string[] {
  return cell
    .split(BETWEEN_PICTURES)
    .map((picture) => picture.trim().replace(/ ?[,;|]$/, ""))
    .filter(Boolean);
}
