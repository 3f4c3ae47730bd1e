import type { Locale } from "poshak/shared/contracts/locale";

const en = {
  wallet: "Wallet",
  id: "Transaction ID",
  send: "Check this ID",
  badId: "It has 8 to 12 letters and digits.",
  usedId: "This ID has already been used. Check it, or contact us.",
  contactUs: "Please contact us about this payment.",
  failed: "It was not sent. Check your connection and try again.",
};

const bn: typeof en = {
  wallet: "ওয়ালেট",
  id: "ট্রানজেকশন আইডি",
  send: "এই আইডি যাচাই করুন",
  badId: "এতে ৮ থেকে ১২টি অক্ষর ও সংখ্যা থাকে।",
  usedId: "এই আইডি আগেই ব্যবহার করা হয়েছে। মিলিয়ে দেখুন, অথবা আমাদের সঙ্গে যোগাযোগ করুন।",
  contactUs: "এই পেমেন্টের বিষয়ে আমাদের সঙ্গে যোগাযোগ করুন।",
  failed: "পাঠানো যায়নি। ইন্টারনেট সংযোগ দেখে আবার চেষ্টা করুন।",
};

/** Apart from the remote's messages, which every tracking page downloads. */
export const WORDS: Record<Locale, typeof en> = { en, bn };
