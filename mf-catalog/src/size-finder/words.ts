import type { Locale } from "poshak/shared/contracts/locale";
import { usePage } from "poshak/shared/runtime/page-context";

/* Here and not in `messages`, which every page loads. */

const en = {
  yours: (size: string): string => `Your size: ${size}`,
  lead: {
    adult: "Measure over light clothes, with the tape level and not pulled tight.",
    child: "Give any of the child's figures. A measurement is a better guide than an age.",
  },
  unreadable:
    "This size chart does not tell us enough to suggest a size. Compare it with a garment that fits you, or ask us.",
  unit: "Measure in",
  unitNames: { in: "Inches", cm: "Centimetres" },
  dimensions: { chest: "Chest", waist: "Waist", hip: "Hip", height: "Height", age: "Age" },
  hints: {
    chest: "Around the fullest part",
    waist: "Where the waistband sits",
    hip: "Around the widest part",
    height: "Without shoes",
    age: "In years, or as “9 months”",
  },
  optional: "Optional",
  usual: "No tape? The size that you usually wear",
  noUsual: "Choose…",
  badLength: (unit: string): string =>
    `Check this figure. It should be one number, in ${unit.toLowerCase()}.`,
  badAge: "Enter an age of up to 18 years.",
  needed: { adult: "Enter this, or choose your usual size.", child: "Enter at least one figure." },
  submit: "Suggest a size",
  privacy: "Your measurements stay in this browser, and are never sent to us.",
  change: "Measure again",
  forget: "Forget my measurements",
  forgotten: "Your measurements are erased",

  length: {
    in: (figure: string): string => `${figure} in`,
    cm: (figure: string): string => `${figure} cm`,
  },
  years: (figure: string): string => `${figure} ${figure === "1" ? "year" : "years"}`,
  months: (figure: string): string => `${figure} ${figure === "1" ? "month" : "months"}`,
  suggest: (size: string): string => `We suggest ${size}`,
  noSize: "No size in the chart is a good fit",
  between: (smaller: string, size: string): string =>
    `You are between ${smaller} and ${size}. We chose the larger, as ${smaller} would be a close fit.`,
  over: (size: string): string => `Even the largest, ${size}, is likely to be too small.`,
  under: (size: string): string => `Even the smallest, ${size}, is likely to be too large.`,
  byUsual: (size: string): string =>
    `This goes only by the ${size} that you usually wear. Sizes differ between makers, so check the chart's figures, or measure to be sure.`,
  byAge: "Children of one age differ a lot, so this is a rough guide.",
  ofBody: (size: string, span: string): string => `${size} is made for ${span}.`,
  ofGarment: (size: string, span: string): string => `${size} measures ${span} around.`,
  room: (room: string): string => `That leaves ${room} of room.`,
  loose: "It will be loose here.",
  assumed: "We take the chart's figures to be those of the garment itself.",
  choose: (size: string): string => `Choose ${size}`,
  soldOut: (size: string): string => `${size} is sold out.`,
  notMade: (size: string): string => `This piece does not come in ${size}.`,
  elsewhere: (size: string, colours: string): string =>
    `${size} is not available in this colour, but is in stock in ${colours}.`,
};

const bn: typeof en = {
  yours: (size) => `আপনার সাইজ: ${size}`,
  lead: {
    adult: "পাতলা পোশাকের ওপর দিয়ে মাপুন। ফিতা সমান রাখুন, টেনে ধরবেন না।",
    child: "শিশুর যেকোনো একটি তথ্য দিন। বয়সের চেয়ে মাপ দিলে সাইজ ভালো মেলে।",
  },
  unreadable:
    "এই মাপের তালিকা দেখে নিশ্চিতভাবে সাইজ বলা যাচ্ছে না। আপনার গায়ে ঠিক হয় এমন পোশাকের সঙ্গে মিলিয়ে দেখুন, বা আমাদের জিজ্ঞেস করুন।",
  unit: "মাপের একক",
  unitNames: { in: "ইঞ্চি", cm: "সেন্টিমিটার" },
  dimensions: { chest: "বুক", waist: "কোমর", hip: "হিপ", height: "উচ্চতা", age: "বয়স" },
  hints: {
    chest: "সবচেয়ে চওড়া অংশের ঘের",
    waist: "যেখানে কোমরবন্ধ বসে",
    hip: "সবচেয়ে চওড়া অংশের ঘের",
    height: "জুতা ছাড়া",
    age: "বছরে, অথবা লিখুন “৯ মাস”",
  },
  optional: "ঐচ্ছিক",
  usual: "ফিতা নেই? সাধারণত যে সাইজ পরেন",
  noUsual: "বেছে নিন…",
  badLength: (unit) => `মাপটি আবার দেখুন। ${unit} এককে একটি সংখ্যা লিখুন।`,
  badAge: "১৮ বছর পর্যন্ত বয়স লিখুন।",
  needed: { adult: "এই মাপটি দিন, অথবা যে সাইজ পরেন সেটি বেছে নিন।", child: "অন্তত একটি তথ্য দিন।" },
  submit: "সাইজ দেখুন",
  privacy: "আপনার মাপ এই ব্রাউজারেই থাকে, আমাদের কাছে কখনো পাঠানো হয় না।",
  change: "মাপ বদলান",
  forget: "আমার মাপ মুছে ফেলুন",
  forgotten: "আপনার মাপ মুছে ফেলা হয়েছে",

  length: { in: (figure) => `${figure} ইঞ্চি`, cm: (figure) => `${figure} সেমি` },
  years: (figure) => `${figure} বছর`,
  months: (figure) => `${figure} মাস`,
  suggest: (size) => `আমাদের পরামর্শ: ${size}`,
  noSize: "তালিকার কোনো সাইজ ঠিকমতো মিলছে না",
  between: (smaller, size) =>
    `আপনার মাপ ${smaller} আর ${size}-এর মাঝামাঝি। ${smaller} একটু আঁটসাঁট হবে, তাই বড়টি বেছেছি।`,
  over: (size) => `সবচেয়ে বড় সাইজ ${size}-ও সম্ভবত ছোট হবে।`,
  under: (size) => `সবচেয়ে ছোট সাইজ ${size}-ও সম্ভবত বড় হবে।`,
  byUsual: (size) =>
    `আপনি সাধারণত ${size} পরেন, শুধু সেটি ধরেই এই পরামর্শ। ব্র্যান্ডভেদে সাইজ আলাদা হয়, তাই তালিকার মাপ মিলিয়ে নিন বা মেপে নিশ্চিত হোন।`,
  byAge: "একই বয়সের শিশুদের গড়ন অনেক আলাদা হয়, তাই এটি আনুমানিক।",
  ofBody: (size, span) => `${size} সাইজটি ${span}-এর জন্য তৈরি।`,
  ofGarment: (size, span) => `${size} সাইজের ঘের ${span}।`,
  room: (room) => `এতে ${room} জায়গা থাকবে।`,
  loose: "এখানে ঢিলা হবে।",
  assumed: "তালিকার মাপগুলো পোশাকের মাপ বলে ধরে নিয়েছি।",
  choose: (size) => `${size} বেছে নিন`,
  soldOut: (size) => `${size} সাইজের স্টক শেষ।`,
  notMade: (size) => `এই পোশাকটি ${size} সাইজে হয় না।`,
  elsewhere: (size, colours) => `এই রঙে ${size} নেই, তবে এই রঙগুলোতে স্টকে আছে: ${colours}।`,
};

export type Words = typeof en;
export const WORDS: Record<Locale, Words> = { en, bn };

export function useWords(): Words {
  return WORDS[usePage().locale];
}
