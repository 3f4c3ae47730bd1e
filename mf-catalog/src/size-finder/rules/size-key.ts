import { plainText } from "./read-span";

/** The same for the usual spellings of one size, such as `2XL` and `XX-Large`, or `৪০` and `40`. */
export function sizeKey(name: string): string {
  return plainText(name)
    .replace(/\p{Pd}/gu, "-")
    .replace(/(extra|x)[\s-]*/g, "x")
    .replace(/small|medium|large/g, (word) => word.charAt(0))
    .replace(/\s/g, "")
    .replace(/^([2-9])x(?=[sl]$)/, (_, count) => "x".repeat(Number(count)));
}
