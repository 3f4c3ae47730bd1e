import type { Locale } from "../contracts/locale";
import type { Policy } from "../contracts/policy";
import type { Promises } from "../contracts/promises";
import { localDigits } from "./number";
import { freeDeliveryPromise, returnPromise, withinDays } from "./promises";

const TEXTS = {
  en: () => import("./policies/standard-en"),
  bn: () => import("./policies/standard-bn"),
};

/** In the plain format. With `placeholders`, a copy that the owner edits still follows the promises. */
export async function standardPolicies(
  promises: Promises,
  locale: Locale,
  { placeholders = false } = {},
): Promise<Record<Policy, string>> {
  const { default: write } = await TEXTS[locale]();
  const say = (name: string, words: string): string => (placeholders ? `{${name}}` : words);
  return write({
    ...promises,
    within(name) {
      const figure = localDigits(promises[name], locale);
      return withinDays(promises[name], locale).replace(figure, say(name, figure));
    },
    returnPromise: say("returnPromise", returnPromise(promises, locale)),
    freeDeliveryPromise: say("freeDeliveryPromise", freeDeliveryPromise(promises, locale)),
  });
}
