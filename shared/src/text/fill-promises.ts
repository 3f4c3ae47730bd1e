import type { Locale } from "../contracts/locale";
import { toPoisha } from "../contracts/money";
import type { Promises } from "../contracts/promises";
import { formatMoney } from "./money";
import { localDigits } from "./number";
import { deliveryPromise, freeDeliveryPromise, returnPromise } from "./promises";

/** Null for a figure that the shop does not have. */
type Filler = (promises: Promises, locale: Locale) => string | null;

const FILLERS: Record<string, Filler> = {
  "{dhakaDays}": ({ dhakaDays }, locale) => localDigits(dhakaDays, locale),
  "{outsideDays}": ({ outsideDays }, locale) => localDigits(outsideDays, locale),
  "{returnDays}": ({ returnDays }, locale) => (returnDays ? localDigits(returnDays, locale) : null),
  "{freeDeliveryFrom}": ({ freeDeliveryFrom: from }, locale) =>
    from === null ? null : formatMoney(toPoisha(from), locale),
  "{deliveryPromise}": deliveryPromise,
  "{returnPromise}": returnPromise,
  "{freeDeliveryPromise}": freeDeliveryPromise,
};

export const PLACEHOLDERS: string[] = Object.keys(FILLERS);

/** Joined again, they are the text. A stop that no space follows, as in a link, ends nothing. */
export function sentencesOf(text: string): string[] {
  return text.split(/(?<=[.!?।] |\n)|(?=\n)/);
}

/**
 * An owner's text with its placeholders filled in. A sentence that needs a figure which the shop
 * does not have, such as `{returnDays}` when it takes no returns, would be untrue and is left out.
 */
export function fillPromises(text: string, promises: Promises, locale: Locale): string {
  if (!text.includes("{")) return text;
  const values = new Map(PLACEHOLDERS.map((name) => [name, FILLERS[name]?.(promises, locale)]));
  const lacking = PLACEHOLDERS.filter((name) => values.get(name) === null);
  return sentencesOf(text)
    .filter((sentence) => !lacking.some((name) => sentence.includes(name)))
    .join("")
    .replace(/\{\w+\}/g, (name) => values.get(name) ?? name);
}
