import type { StandardPromise } from "@poshak/admin-contracts/home";
import type { Locale } from "poshak/shared/contracts/locale";
import { formatDate } from "poshak/shared/text/date";
import { localDigits } from "poshak/shared/text/number";

const listed = (names: string[], and: string): string =>
  [names.slice(0, -1).join(", "), names.at(-1)].filter(Boolean).join(` ${and} `);

/** What the home page says where the owner has written nothing. It must suit any label. */
const en = {
  listed: (names: string[]): string => listed(names, "and"),
  title: "Shop online in Bangladesh",
  description: (shop: string, goods: string): string =>
    `Shop ${goods ? `${goods} ` : ""}online at ${shop}. ${en.delivered}`,
  delivered: "Delivered across Bangladesh, with cash on delivery.",
  newAt: (shop: string): string => `New at ${shop}`,
  collection: "The new collection",
  shopNow: "Shop now",
  learnMore: "Find out more",
  opening: {
    title: "Opening soon",
    text: "Our first collection is on its way.",
    action: "Get in touch",
  },
  newest: "Just in",
  onSale: "On sale",
  saleTerms: (percent: number, lastMoment: number): string =>
    `${percent}% off until ${formatDate(lastMoment, "en")}`,
  seeAll: "See all",
  categories: "Shop by category",
  reviews: "What our customers say",
  newsletter: "Join our newsletter",
  promises: "Our promise to you",
  promise: {
    delivery: "Delivery across Bangladesh",
    freeDelivery: "Free delivery",
    cash: "Cash on delivery",
    returns: "Easy returns",
  } satisfies Record<StandardPromise, string>,
  cash: "Order now, and pay when your parcel arrives.",
};
export type Words = typeof en;

const bn: Words = {
  listed: (names) => listed(names, "ও"),
  title: "অনলাইনে কেনাকাটা",
  description: (shop, goods) =>
    `${shop} থেকে অনলাইনে ${goods ? `${goods} ` : ""}কিনুন। ${bn.delivered}`,
  delivered: "সারা বাংলাদেশে ক্যাশ অন ডেলিভারি।",
  newAt: () => "নতুন কালেকশন",
  collection: "আমাদের নতুন সম্ভার",
  shopNow: "এখনই কিনুন",
  learnMore: "আরও জানুন",
  opening: {
    title: "শিগগিরই আসছি",
    text: "আমাদের প্রথম কালেকশন আসছে।",
    action: "যোগাযোগ করুন",
  },
  newest: "সদ্য এসেছে",
  onSale: "ছাড় চলছে",
  saleTerms: (percent, lastMoment) =>
    `${formatDate(lastMoment, "bn")} পর্যন্ত ${localDigits(percent, "bn")}% ছাড়`,
  seeAll: "সব দেখুন",
  categories: "ধরন অনুযায়ী কিনুন",
  reviews: "ক্রেতারা যা বলছেন",
  newsletter: "আমাদের নিউজলেটারে যোগ দিন",
  promises: "আমাদের প্রতিশ্রুতি",
  promise: {
    delivery: "সারা দেশে ডেলিভারি",
    freeDelivery: "ফ্রি ডেলিভারি",
    cash: "ক্যাশ অন ডেলিভারি",
    returns: "সহজ রিটার্ন",
  },
  cash: "এখনই অর্ডার করুন, পার্সেল হাতে পেয়ে টাকা দিন।",
};

export const WORDS: Record<Locale, Words> = { en, bn };
