import type { Locale } from "poshak/shared/contracts/locale";
import { usePage } from "poshak/shared/runtime/page-context";

/* Here and not in `messages`, which every page loads. */

const en = {
  size: "Sold-out size",
  chooseSize: "Choose the size that you want.",
  by: "Tell me by",
  channels: { email: "E-mail", sms: "SMS" },
  fields: { email: "E-mail address", sms: "Mobile number" },
  invalid: {
    email: "Enter an e-mail address, such as name@example.com.",
    sms: "Enter a mobile number, such as 01712345678.",
  },
  promise: "We use it for this one message, and drop your request after 90 days.",
  submit: "Tell me",
  done: (item: string, address: string): string =>
    `We will send a message to ${address} when ${item} is back.`,
  inStock: (size: string): string => `Good news: ${size} is in stock again.`,
  gone: "This size is no longer sold.",
  noSms: "We cannot send this by SMS at present. Please give an e-mail address.",
  tooMany: "We cannot take more of these requests from you for now. Please try another day.",
  failed: "We could not confirm your request. Check your connection and send it again.",
};

const bn: typeof en = {
  size: "স্টক শেষ হওয়া সাইজ",
  chooseSize: "যে সাইজটি চান সেটি বেছে নিন।",
  by: "যেভাবে জানাব",
  channels: { email: "ই-মেইল", sms: "এসএমএস" },
  fields: { email: "ই-মেইল ঠিকানা", sms: "মোবাইল নম্বর" },
  invalid: {
    email: "সঠিক ই-মেইল ঠিকানা দিন, যেমন name@example.com।",
    sms: "সঠিক মোবাইল নম্বর দিন, যেমন ০১৭১২৩৪৫৬৭৮।",
  },
  promise: "শুধু এই একটি বার্তা পাঠাতেই এটি ব্যবহার করব, আর ৯০ দিন পর অনুরোধটি মুছে ফেলব।",
  submit: "আমাকে জানাবেন",
  done: (item, address) => `${item} স্টকে এলে আমরা জানাব এখানে: ${address}`,
  inStock: (size) => `সুখবর: ${size} আবার স্টকে এসেছে।`,
  gone: "এই সাইজটি আর বিক্রি হচ্ছে না।",
  noSms: "এখন এসএমএসে জানানো যাচ্ছে না। একটি ই-মেইল ঠিকানা দিন।",
  tooMany: "আপাতত আপনার কাছ থেকে এমন আর অনুরোধ নেওয়া যাচ্ছে না। অন্য দিন চেষ্টা করুন।",
  failed: "অনুরোধটি পৌঁছেছে কি না নিশ্চিত হওয়া যায়নি। সংযোগ দেখে আবার পাঠান।",
};

export type Words = typeof en;
const WORDS: Record<Locale, Words> = { en, bn };

export function useWords(): Words {
  return WORDS[usePage().locale];
}
