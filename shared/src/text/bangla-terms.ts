import { localDigits } from "./number";

/** Owners write colours, tags and measurements in English. These are the common ones. */
const TERMS = new Map(
  Object.entries({
    men: "পুরুষ",
    women: "নারী",
    new: "নতুন",
    "hot sale": "হট সেল",
    "one size": "এক সাইজ",
    "free size": "ফ্রি সাইজ",
    bust: "বুক",
    chest: "বুক",
    collar: "কলার",
    hip: "হিপ",
    length: "লম্বা",
    shoulder: "কাঁধ",
    sleeve: "হাতা",
    thigh: "ঊরু",
    waist: "কোমর",
    width: "বহর",
    beige: "বেইজ",
    black: "কালো",
    blue: "নীল",
    brown: "বাদামি",
    charcoal: "চারকোল",
    cream: "ক্রিম",
    crimson: "গাঢ় লাল",
    emerald: "পান্না সবুজ",
    forest: "গাঢ় সবুজ",
    gold: "সোনালি",
    gray: "ধূসর",
    green: "সবুজ",
    grey: "ধূসর",
    indigo: "গাঢ় নীল",
    ivory: "আইভরি",
    khaki: "খাকি",
    maroon: "মেরুন",
    mustard: "সরষে হলুদ",
    navy: "নেভি",
    oat: "ঘিয়ে",
    olive: "জলপাই",
    orange: "কমলা",
    pink: "গোলাপি",
    plum: "জাম রং",
    purple: "বেগুনি",
    red: "লাল",
    rose: "হালকা গোলাপি",
    rust: "মরিচা রং",
    sage: "হালকা সবুজ",
    "sky blue": "আকাশি",
    tan: "হালকা বাদামি",
    teal: "নীলচে সবুজ",
    white: "সাদা",
    yellow: "হলুদ",
  }),
);

export function banglaTerm(text: string): string {
  const percent = /^(\d+)% off$/i.exec(text)?.[1];
  if (percent) return `${localDigits(percent, "bn")}% ছাড়`;
  return TERMS.get(text.toLowerCase()) ?? text;
}
