import type { Locale } from "poshak/shared/contracts/locale";

const en = {
  title: "Confirm your phone",
  close: "Close",
  sentTo: (phone: string): string => `We sent a 6-digit code by SMS to ${phone}.`,
  sent: "We sent a 6-digit code by SMS to the phone on your order.",
  paid: "Do not send the money again. Your order needs only this code.",
  label: "Code",
  short: "Enter all 6 digits",
  confirm: "Confirm order",
  noAnswer: "We could not reach the shop. Check your connection and try again.",
  resend: "Send a new code",
  resendIn: (seconds: string): string => `New code in ${seconds} s`,
  resent: "We sent a new code.",
  changeNumber: "Change number",
  skip: "Order without the code",
};

const bn: typeof en = {
  title: "ফোন নম্বর যাচাই করুন",
  close: "বন্ধ করুন",
  sentTo: (phone) => `${phone} নম্বরে এসএমএসে ৬ সংখ্যার একটি কোড পাঠিয়েছি।`,
  sent: "আপনার অর্ডারের ফোন নম্বরে এসএমএসে ৬ সংখ্যার একটি কোড পাঠিয়েছি।",
  paid: "আবার টাকা পাঠাবেন না। অর্ডারের জন্য শুধু কোডটি লাগবে।",
  label: "কোড",
  short: "৬টি সংখ্যাই লিখুন",
  confirm: "অর্ডার নিশ্চিত করুন",
  noAnswer: "সংযোগ পাওয়া যায়নি। ইন্টারনেট দেখে আবার চেষ্টা করুন।",
  resend: "নতুন কোড পাঠান",
  resendIn: (seconds) => `নতুন কোড ${seconds} সেকেন্ড পরে`,
  resent: "নতুন কোড পাঠিয়েছি।",
  changeNumber: "নম্বর বদলান",
  skip: "কোড ছাড়াই অর্ডার করুন",
};

export const WORDS: Record<Locale, typeof en> = { en, bn };
