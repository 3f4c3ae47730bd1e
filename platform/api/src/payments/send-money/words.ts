import type { Locale } from "poshak/shared/contracts/locale";

// In the shopper's language, since a checkout shows the message of a code that it does not know.
const en = {
  badId: "Enter the transaction ID from your wallet's message. It has 8 to 12 letters and digits.",
  usedId: "This transaction ID has already been used. Check it, or contact the shop.",
  walletOff: (wallet: string): string => `We no longer take payments by ${wallet}.`,
  advance: (amount: string): string =>
    `Please send the delivery charge of ${amount} first, and enter its transaction ID.`,
  advanceAtCheckout: (amount: string): string =>
    `Cash on delivery needs the delivery charge of ${amount} in advance. To send it, go back to the checkout and choose cash there.`,
};

const bn: typeof en = {
  badId: "ওয়ালেটের মেসেজে থাকা ট্রানজেকশন আইডি লিখুন। এতে ৮ থেকে ১২টি অক্ষর ও সংখ্যা থাকে।",
  usedId: "এই ট্রানজেকশন আইডি আগেই ব্যবহার করা হয়েছে। আবার মিলিয়ে দেখুন, অথবা দোকানে যোগাযোগ করুন।",
  walletOff: (wallet) => `আমরা এখন আর ${wallet}-এ টাকা নিচ্ছি না।`,
  advance: (amount) => `অনুগ্রহ করে আগে ডেলিভারি চার্জ ${amount} পাঠিয়ে ট্রানজেকশন আইডি লিখুন।`,
  advanceAtCheckout: (amount) =>
    `ক্যাশ অন ডেলিভারিতে ডেলিভারি চার্জ ${amount} অগ্রিম দিতে হয়। পাঠাতে চাইলে চেকআউটে ফিরে গিয়ে সেখানে ক্যাশ বেছে নিন।`,
};

export const WORDS: Record<Locale, typeof en> = { en, bn };
