import { expect, test } from "vitest";
import { LOCALES, type Locale } from "../contracts/locale";
import { fromPlainText } from "../contracts/page-text";
import { POLICIES } from "../contracts/policy";
import { STANDARD_PROMISES } from "../contracts/promises";
import { fillPromises } from "./fill-promises";
import { localDigits } from "./number";
import { standardPolicies } from "./standard-policies";

test.each(POLICIES)("%s has the same clauses and periods in both languages", async (policy) => {
  const outline = async (locale: Locale) => {
    const text = (await standardPolicies(STANDARD_PROMISES, locale))[policy];
    const blocks = fromPlainText(localDigits(text, "bn"));
    return blocks.map((block) => [block.kind, JSON.stringify(block).match(/[০-৯]+/g)]);
  };
  expect(await outline("bn")).toEqual(await outline("en"));
});

test.each(LOCALES)("the owner's copy in %s follows the promises as they change", async (locale) => {
  const before = { dhakaDays: 2, outsideDays: 4, returnDays: 7, freeDeliveryFrom: 2000 };
  const after = { dhakaDays: 3, outsideDays: 6, returnDays: 14, freeDeliveryFrom: 2500 };
  const copies = await standardPolicies(before, locale, { placeholders: true });
  const standard = await standardPolicies(after, locale);
  for (const policy of POLICIES) {
    expect(fillPromises(copies[policy], after, locale)).toBe(standard[policy]);
  }
});
