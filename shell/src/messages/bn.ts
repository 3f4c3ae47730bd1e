import { formatNumber } from "poshak/shared/text/number";
import type { Messages } from "./en";

const bn: Messages = {
  announcements: "ঘোষণা",
  skipToContent: "মূল অংশে যান",
  close: "বন্ধ করুন",
  somethingWentWrong: "কিছু একটা সমস্যা হয়েছে!",
  links: {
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
    ranges: "কালেকশন",
    bag: (count) => (count === 0 ? "শপিং ব্যাগ" : `শপিং ব্যাগ, ${formatNumber(count, "bn")}টি পণ্য`),
  },
  panel: {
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
    sending: "সাবস্ক্রাইব করা হচ্ছে...",
    emailRequired: "ই-মেইল ঠিকানা লিখুন",
    emailInvalid: "ই-মেইল ঠিকানাটি সঠিক নয়",
    noticeTitle: "নিউজলেটার",
    noticeText:
      "সাবস্ক্রিপশন নিশ্চিত করতে আপনার ই-মেইল দেখে ধাপগুলো অনুসরণ করুন। " +
      "ই-মেইলটি আমরা দিনে একবারের বেশি পাঠাই না। ধন্যবাদ।",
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
    intentDelayed: "আপনার একটি কাজ এখনো সম্পন্ন হয়নি। আমরা চেষ্টা চালিয়ে যাচ্ছি।",
    cartUnsaved: "এই ব্রাউজার আপনার ব্যাগ সংরক্ষণ করছে না। পেজ রিলোড করলে বা ভাষা বদলালে ব্যাগ খালি হয়ে যাবে।",
    staleNotice: "পেজের এই অংশটি চালু হয়নি, তাই বাটনগুলো কাজ না-ও করতে পারে।",
    retry: "আবার চেষ্টা করুন",
    previewBanner: (parts) => `আপনি প্রিভিউ দেখছেন: ${parts}। এখানে দেওয়া অর্ডার পরীক্ষামূলক।`,
    leavePreview: "প্রিভিউ ছাড়ুন",
  },
};

export default bn;
