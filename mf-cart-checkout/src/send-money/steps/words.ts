import type { Locale } from "poshak/shared/contracts/locale";
import { usePage } from "poshak/shared/runtime/page-context";

const en = {
  whole: "Send the money, then place your order",
  advance: "Send the delivery charge first",
  rest: (amount: string): string => `You pay the other ${amount} when your parcel arrives.`,
  chooseCity: "Choose your city, and we will show how much to send.",
  soldOut: "Please do not send money until the sold-out piece above is put right.",
  preview: "This is a preview. Do not send money: any made-up ID will do.",
  wallet: "Your wallet",
  how: (wallet: string): string => `Open ${wallet}, choose Send Money, and enter these.`,
  number: (wallet: string): string => `${wallet} number`,
  amount: "Amount",
  copy: "Copy",
  copied: "Copied",
  id: "Transaction ID",
  idHint: "It is in your wallet's message. This form is kept while you are away.",
  changed: (was: string): string =>
    `The amount was ${was} before. If you have sent that, do not send again: we will collect or refund the difference.`,
  sentEarlier: (was: string): string => `I sent ${was}`,
  carried: (amount: string, id: string): string =>
    `The ${amount} that you sent (${id}) will count towards this order, once we have checked it.`,
  kept: "If you have sent the money, do not send it again. We have your transaction ID and phone number, even if you cannot finish this order.",
  unused: {
    heading: "Have you already sent money?",
    text: "No order carries it yet. Tell us, and we will call you to put it on an order or send it back.",
    phone: "Your phone number",
    tell: "Tell the shop",
    forget: "I sent nothing",
    told: "Thank you. We will check it and call you.",
    failed: "We could not note it. Please try again, or contact us.",
  },
};

const bn: typeof en = {
  whole: "আগে টাকা পাঠান, তারপর অর্ডার করুন",
  advance: "আগে ডেলিভারি চার্জ পাঠান",
  rest: (amount) => `বাকি ${amount} পণ্য হাতে পেয়ে দেবেন।`,
  chooseCity: "আপনার শহর বেছে নিলে কত টাকা পাঠাতে হবে তা দেখাব।",
  soldOut: "ওপরের যে পণ্যটি স্টকে নেই, সেটি ঠিক করার আগে টাকা পাঠাবেন না।",
  preview: "এটি প্রিভিউ। টাকা পাঠাবেন না, যেকোনো বানানো আইডি দিলেই চলবে।",
  wallet: "আপনার ওয়ালেট",
  how: (wallet) => `${wallet} খুলে সেন্ড মানি বেছে নিন, তারপর নিচের তথ্য দিন।`,
  number: (wallet) => `${wallet} নম্বর`,
  amount: "টাকার পরিমাণ",
  copy: "কপি",
  copied: "কপি হয়েছে",
  id: "ট্রানজেকশন আইডি",
  idHint: "এটি ওয়ালেটের মেসেজে পাবেন। ফিরে আসা পর্যন্ত এই ফর্মের লেখা থেকে যাবে।",
  changed: (was) =>
    `আগে পরিমাণ ছিল ${was}। তা পাঠিয়ে থাকলে আবার পাঠাবেন না। কম হলে ডেলিভারির সময় নেব, বেশি হলে ফেরত দেব।`,
  sentEarlier: (was) => `আমি ${was} পাঠিয়েছি`,
  carried: (amount, id) => `আপনার পাঠানো ${amount} (${id}) যাচাই করে এই অর্ডারের দাম থেকে বাদ দেব।`,
  kept: "টাকা পাঠিয়ে থাকলে আবার পাঠাবেন না। অর্ডারটি শেষ করতে না পারলেও আপনার ট্রানজেকশন আইডি ও ফোন নম্বর আমাদের কাছে আছে।",
  unused: {
    heading: "আপনি কি টাকা পাঠিয়ে ফেলেছেন?",
    text: "টাকাটি এখনো কোনো অর্ডারে যোগ হয়নি। আমাদের জানান, আমরা কল করে তা অর্ডারে যোগ করব বা ফেরত দেব।",
    phone: "আপনার ফোন নম্বর",
    tell: "দোকানকে জানান",
    forget: "আমি টাকা পাঠাইনি",
    told: "ধন্যবাদ। আমরা যাচাই করে আপনাকে কল করব।",
    failed: "তথ্যটি রাখা যায়নি। আবার চেষ্টা করুন, অথবা আমাদের সঙ্গে যোগাযোগ করুন।",
  },
};

const WORDS: Record<Locale, typeof en> = { en, bn };

/** Here and not with the remote's messages, which every shop's checkout downloads. */
export function useWords(): typeof en {
  return WORDS[usePage().locale];
}
