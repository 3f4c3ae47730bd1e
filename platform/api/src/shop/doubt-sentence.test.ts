import { expect, test } from "vitest";
import { doubtAbout } from "./doubt-sentence";

const promises = { dhakaDays: 2, outsideDays: 12, returnDays: 7, freeDeliveryFrom: 2500 };

test.each([
  "Return it within 3 days of delivery.",
  "Our 14-day exchange.",
  "৩ দিনের মধ্যে ফেরত দিন।",
  "We deliver in 3 to 5 working days.",
  "outside Dhaka, within 2 days",
  "ঢাকার ভেতরে ১২ দিনের মধ্যে",
  "Free shipping over Tk. 1,999!",
  "২০০০ টাকার অর্ডারে ফ্রি ডেলিভারি",
])("“%s” is doubted", (sentence) => {
  expect(doubtAbout(sentence, promises)).toBeTypeOf("string");
});

test.each([
  "Return it within 7 days of delivery.",
  "Return it within {returnDays} days.",
  "We refund within 7 to 10 working days of a return.",
  "Inside Dhaka in 1-2 days, and outside in 12 days.",
  "If you pay in advance, we deliver outside Dhaka within 10 days.",
  "Free delivery from ৳২,৫০০",
  "Free delivery over Tk 500 with the code EID.",
  "The sale lasts 4 days.",
  "Delivery costs Tk 80.",
])("“%s” is not", (sentence) => {
  expect(doubtAbout(sentence, promises)).toBeUndefined();
});
