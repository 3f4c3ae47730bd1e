import { formatNumber } from "poshak/shared/text/number";
import type { Messages } from "./en";

const MENU_NAMES = new Map([
  ["MEN", "পুরুষ"],
  ["WOMEN", "নারী"],
]);

const bn: Messages = {
  skipToContent: "মূল অংশে যান",
  close: "বন্ধ করুন",
  somethingWentWrong: "কিছু একটা সমস্যা হয়েছে!",
  links: {
    men: "পুরুষ",
    women: "নারী",
    newArrival: "নতুন এসেছে",
    search: "খুঁজুন",
    help: "সহায়তা",
    wishlist: "পছন্দের তালিকা",
    tracking: "অর্ডার ট্র্যাকিং",
    contact: "যোগাযোগ",
    about: "আমাদের কথা",
    terms: "শর্তাবলি",
    privacy: "গোপনীয়তা নীতি",
    returns: "রিটার্ন ও রিফান্ড",
  },
  header: {
    menu: "মেনু",
    navigation: "প্রধান",
    bag: (count) => (count === 0 ? "শপিং ব্যাগ" : `শপিং ব্যাগ, ${formatNumber(count, "bn")}টি পণ্য`),
  },
  panel: {
    menuName: (name) => MENU_NAMES.get(name.toUpperCase()) ?? name,
    viewAll: "সব দেখুন",
    viewCategory: (name) => `সব ${name} দেখুন`,
    more: "আরও দেখুন",
    comingSoon: "শীঘ্রই আসছে",
    outOfStock: "স্টকে নেই",
    empty: "এখানে এখনো কিছু নেই।",
    back: "ফিরে যান",
  },
  newsletter: {
    title: "নতুন খবর পান সবার আগে",
    text: "নতুন পোশাক আর মৌসুমি অফারের খবর পাবেন ই-মেইলে। যখন খুশি বন্ধ করতে পারবেন।",
    email: "আপনার ই-মেইল ঠিকানা",
    subscribe: "সাবস্ক্রাইব",
    emailRequired: "ই-মেইল ঠিকানা লিখুন",
    emailInvalid: "ই-মেইল ঠিকানাটি সঠিক নয়",
    noticeTitle: "নিউজলেটার",
    noticeText:
      "নিউজলেটারের সাবস্ক্রিপশন নিশ্চিত করতে আপনাকে একটি ই-মেইল পাঠিয়েছি। " +
      "ই-মেইলটি দেখে ধাপগুলো অনুসরণ করুন। ধন্যবাদ।",
    noticeDismiss: "ধন্যবাদ!",
  },
  footer: {
    shop: "কেনাকাটা",
    care: "গ্রাহকসেবা",
    company: "আমাদের সম্পর্কে",
    tradeLicence: (number) => `ট্রেড লাইসেন্স ${number}`,
    dbid: (number) => `ডিবিআইডি ${number}`,
  },
  home: {
    title: "নারী ও পুরুষের পোশাক",
    description: "নারী ও পুরুষের জন্য রুচিশীল, আরামদায়ক, ছিমছাম পোশাক। সারা বাংলাদেশে ক্যাশ অন ডেলিভারি।",
  },
  notFound: {
    title: "পেজটি পাওয়া যায়নি!",
    text: "দুঃখিত! আপনি যে পেজটি খুঁজছেন, সেটি এখানে নেই।",
    goHome: "হোমে ফিরে যান",
  },
  host: {
    loading: "লোড হচ্ছে...",
    failedTitle: "কিছু একটা সমস্যা হয়েছে!",
    failedText: "এটি লোড করা যায়নি। ইন্টারনেট সংযোগ দেখে আবার চেষ্টা করুন।",
    unknownShop: "দোকানের সঙ্গে সংযোগ করা যায়নি, তাই কিছু তথ্য না-ও দেখাতে পারে।",
    staleNotice: "পেজের এই অংশটি চালু হয়নি, তাই বাটনগুলো কাজ না-ও করতে পারে।",
    retry: "আবার চেষ্টা করুন",
    previewBanner: (parts) => `আপনি প্রিভিউ দেখছেন: ${parts}। এখানে দেওয়া অর্ডার পরীক্ষামূলক।`,
    leavePreview: "প্রিভিউ ছাড়ুন",
  },
};

export default bn;
