import type { Locale } from "poshak/shared/contracts/locale";
import type { CodeRefusal } from "poshak/shared/contracts/sms-code";
import { Refusal } from "../../kernel/refusal";

const WORDS: Record<Locale, Record<CodeRefusal | "invalid-details", string>> = {
  en: {
    "code-sent": "Enter the code that we sent to your phone.",
    "code-wrong": "That is not the code. Check it and try again.",
    "code-expired": "That code no longer works. Ask for a new one.",
    "too-many-codes": "We cannot send you more codes for now. Try later, or contact the shop.",
    "invalid-details": "We cannot send an SMS to this number. Please check it.",
  },
  bn: {
    "code-sent": "আপনার ফোনে পাঠানো কোডটি লিখুন।",
    "code-wrong": "কোডটি মেলেনি। দেখে আবার লিখুন।",
    "code-expired": "এই কোডটি আর কাজ করবে না। নতুন কোড নিন।",
    "too-many-codes": "এখন আর কোড পাঠানো যাচ্ছে না। পরে চেষ্টা করুন বা আমাদের সাথে যোগাযোগ করুন।",
    "invalid-details": "এই নম্বরে এসএমএস পাঠানো যাচ্ছে না। নম্বরটি দেখে নিন।",
  },
};

export function codeRefusal(code: CodeRefusal, locale: Locale): Refusal {
  return new Refusal(code, WORDS[locale][code]);
}

export function badNumber(locale: Locale): Refusal {
  const message = WORDS[locale]["invalid-details"];
  return new Refusal("invalid-details", message, { problems: [{ field: "phone", message }] });
}
