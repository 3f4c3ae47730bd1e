import { toPoisha } from "poshak/shared/contracts/money";
import { toLatinDigits } from "poshak/shared/contracts/phone";
import { type Promises, whenPrepaid } from "poshak/shared/contracts/promises";
import { formatMoney } from "poshak/shared/text/money";
import { deliveryPromise, withinDays } from "poshak/shared/text/promises";

const DAYS = /(?<!\d)(\d{1,3})[ -]?(?:(?:working |business )?days?\b|দিন|কর্মদিবস)/g;
const AMOUNT = /(?:\btk\.?|\bbdt|৳) ?(\d[\d,]{0,9})|(?<![\d,])(\d[\d,]{0,9}) ?(?:tk\b|taka|টাকা)/g;
const FREE =
  /free (?:home )?(?:delivery|shipping)|(?:delivery|shipping) is free|ফ্রি ডেলিভারি|ডেলিভারি ফ্রি/;
const RETURN = /return|exchange|ফেরত|বদল|রিটার্ন/;
const DELIVERY = /deliver|shipping|arrive|dhaka|ডেলিভারি|পৌঁছ|ঢাকা/;
const OUTSIDE = /outside|elsewhere|বাইরে/;
const INSIDE = /(?:in|inside|within) dhaka|ঢাকার (?:ভেতরে|ভিতরে|মধ্যে)/;
const PREPAID = /advance|prepaid|আগাম/;
/** Their days and amounts are about something that is no setting. */
const OTHER_MATTER = /refund|money|defect|faulty|coupon|\bcode\b|রিফান্ড|টাকা ফেরত|ত্রুটি|কুপন/;

/**
 * Why a sentence of the owner's seems to disagree with the promises, if it does. It reads figures in
 * digits beside a few telling words, so it can miss one, and is never a reason to refuse anything.
 */
export function doubtAbout(sentence: string, promises: Promises): string | undefined {
  const { returnDays, freeDeliveryFrom } = promises;
  if (sentence.includes("{returnDays}") && returnDays === 0) {
    return "Shoppers do not see this while you take no returns.";
  }
  if (sentence.includes("{freeDeliveryFrom}") && freeDeliveryFrom === null) {
    return "Shoppers do not see this while you offer no free delivery.";
  }
  const text = toLatinDigits(sentence).toLowerCase();
  if (OTHER_MATTER.test(text)) return undefined;
  return (FREE.test(text) && amountDoubt(text, freeDeliveryFrom)) || daysDoubt(text, promises);
}

function amountDoubt(text: string, from: number | null): string | undefined {
  const amounts = [...text.matchAll(AMOUNT)].map(([, before, after]) =>
    Number((before ?? after)?.replaceAll(",", "")),
  );
  if (amounts.length === 0 || amounts.some((amount) => amount === from)) return undefined;
  if (from === null) return "You offer no free delivery.";
  return `Delivery is free from ${formatMoney(toPoisha(from), "en")}.`;
}

function daysDoubt(text: string, promises: Promises): string | undefined {
  const stated = [...text.matchAll(DAYS)].map(([, days]) => Number(days));
  if (stated.length === 0) return undefined;
  const { dhakaDays, outsideDays, returnDays } = PREPAID.test(text)
    ? whenPrepaid(promises)
    : promises;
  if (RETURN.test(text)) {
    if (stated.includes(returnDays)) return undefined;
    return returnDays
      ? `You take returns ${withinDays(returnDays, "en")}.`
      : "You take no returns.";
  }
  if (!DELIVERY.test(text)) return undefined;
  const [isInside, isOutside] = [INSIDE.test(text), OUTSIDE.test(text)];
  const meant =
    isInside === isOutside ? [dhakaDays, outsideDays] : [isInside ? dhakaDays : outsideDays];
  if (stated.every((days) => meant.includes(days))) return undefined;
  return deliveryPromise(promises, "en").replace("We", "You");
}
