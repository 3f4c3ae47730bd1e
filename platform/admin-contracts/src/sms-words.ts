import type { Locale } from "poshak/shared/contracts/locale";

const en = {
  customer: "customer",
  pay: (amount: string): string => `Pay ${amount} on delivery.`,
  payPlusDelivery: (amount: string): string => `Pay ${amount} plus the delivery charge.`,
  payDelivery: "Only the delivery charge is left to pay.",
  payNothing: "There is nothing to pay.",
  checking: (amount: string): string => `We are checking the ${amount} you sent.`,
  test: "({shop}) This is a test. SMS is working.",
};

const bn: typeof en = {
  customer: "গ্রাহক",
  pay: (amount) => `ডেলিভারিতে ${amount} দেবেন।`,
  payPlusDelivery: (amount) => `${amount} ও ডেলিভারি চার্জ দেবেন।`,
  payDelivery: "শুধু ডেলিভারি চার্জ বাকি।",
  payNothing: "কোনো টাকা বাকি নেই।",
  checking: (amount) => `আপনার পাঠানো ${amount} যাচাই করছি।`,
  test: "({shop}) এটি একটি পরীক্ষা। এসএমএস চালু আছে।",
};

/** The parts of a text that the shop words, because only it knows which is true. */
export const SMS_WORDS: Record<Locale, typeof en> = { en, bn };
