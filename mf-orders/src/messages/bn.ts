import type { OrderStatus, PaymentStatus } from "poshak/shared/contracts/order-states";
import { banglaTerm } from "poshak/shared/text/bangla-terms";
import { localDigits } from "poshak/shared/text/number";
import type { Messages } from "./en";

const statuses = new Map<string, string>(
  Object.entries({
    Pending: "অপেক্ষমাণ",
    Processing: "প্রস্তুত হচ্ছে",
    Shipped: "পাঠানো হয়েছে",
    Delivered: "পৌঁছে গেছে",
    Completed: "সম্পন্ন",
    Cancelled: "বাতিল",
    Returned: "ফেরত এসেছে",
    Unpaid: "অপরিশোধিত",
    "Partly paid": "আংশিক পরিশোধিত",
    Paid: "পরিশোধিত",
    "Refund due": "টাকা ফেরত দেওয়া হবে",
    Refunded: "টাকা ফেরত দেওয়া হয়েছে",
  } satisfies Record<OrderStatus | PaymentStatus, string>),
);

const bn: Messages = {
  breadcrumb: "পাতার অবস্থান",
  home: "হোম",
  term: banglaTerm,
  retry: "আবার চেষ্টা করুন",
  none: "এখনো জানা নেই",
  notFound: "অর্ডার পাওয়া যায়নি",
  notFoundText: "ট্র্যাকিং আইডিটি আরেকবার মিলিয়ে দেখুন।",
  failed: "কিছু একটা সমস্যা হয়েছে!",
  failedText: "এই মুহূর্তে আপনার অর্ডারের তথ্য আনা যায়নি।",
  success: {
    title: "অর্ডার সফল হয়েছে!",
    thanks: "কেনাকাটার জন্য ধন্যবাদ। আপনার অর্ডার নিশ্চিত হয়েছে।",
    trackingId: "ট্র্যাকিং আইডি",
    keep: "এটি রেখে দিন, যেকোনো ফোন থেকে পার্সেলের খোঁজ নিতে পারবেন।",
    copy: "কপি করুন",
    copied: "কপি হয়েছে",
    track: "অর্ডার ট্র্যাক করুন",
  },
  tracking: {
    title: "অর্ডার ট্র্যাক করুন",
    lead: "অর্ডার করার পর যে ট্র্যাকিং আইডি পেয়েছেন সেটি লিখুন।",
    field: "ট্র্যাকিং আইডি লিখুন",
    track: "খুঁজুন",
    busy: "খোঁজা হচ্ছে...",
    progress: "অর্ডারের অগ্রগতি",
    details: "অর্ডারের তথ্য",
    trackingNumber: "ট্র্যাকিং নম্বর",
    expected: "সম্ভাব্য ডেলিভারি",
    orderNumber: "অর্ডার নম্বর",
    orderStatus: "অর্ডারের অবস্থা",
    shipmentStatus: "পার্সেলের অবস্থা",
    courier: "কুরিয়ার",
    estimated: "আনুমানিক ডেলিভারি",
    paymentStatus: "পেমেন্টের অবস্থা",
  },
  ended: {
    Cancelled: { title: "অর্ডারটি বাতিল হয়েছে", text: "এটি আর পাঠানো হবে না।" },
    Returned: { title: "অর্ডারটি ফেরত এসেছে", text: "পার্সেলটি আমাদের কাছে ফিরে এসেছে।" },
    refundDue: "আপনার দেওয়া টাকা আমরা ফেরত দেব।",
  },
  items: {
    heading: "অর্ডার করা পণ্য",
    size: (size) => `সাইজ: ${banglaTerm(size)}`,
    delivery: "ডেলিভারি চার্জ",
    discount: "ছাড়",
    total: "সর্বমোট",
    due: "বাকি আছে",
  },
  past: {
    heading: "আপনার সাম্প্রতিক অর্ডার",
    text: "শুধু এই ডিভাইসে রাখা আছে।",
    forget: (trackingId) => `${trackingId} তালিকা থেকে মুছুন`,
    forgetAll: "সব মুছুন",
  },
  contact: {
    heading: "অর্ডার নিয়ে কিছু জানতে চান?",
    call: "কল করুন",
    messenger: "মেসেঞ্জার",
    whatsapp: "হোয়াটসঅ্যাপ",
  },
  review: {
    title: "আপনার রিভিউ দিন",
    lead: "আপনার রিভিউ পণ্যের পেজে দেখা যাবে। এই লিংক থেকে পরে তা বদলাতেও পারবেন।",
    rating: "আপনার রেটিং",
    stars: (count) => `${localDigits(count, "bn")} স্টার`,
    unrated: "১ থেকে ৫-এর মধ্যে স্টার বেছে নিন।",
    text: "আপনার মতামত",
    prompt: "মাপ, কাপড় আর রং কেমন লাগল?",
    name: "যে নাম দেখানো হবে",
    nameHint: "নাম না দিলে “যাচাইকৃত ক্রেতা” লেখা থাকবে।",
    optional: "ঐচ্ছিক",
    publish: "রিভিউ প্রকাশ করুন",
    update: "রিভিউ আপডেট করুন",
    saved: "ধন্যবাদ! আপনার রিভিউ জমা হয়েছে।",
    failed: "রিভিউ জমা দেওয়া যায়নি। ইন্টারনেট সংযোগ দেখে আবার চেষ্টা করুন।",
    hidden: "দোকান থেকে এই রিভিউ লুকিয়ে রাখা হয়েছে। বদলালেও এটি লুকানোই থাকবে।",
    unknownLink: {
      title: "রিভিউয়ের লিংকটি সঠিক নয়",
      text: "ডেলিভারির পর আমরা যে লিংক পাঠিয়েছি, সেটি পুরোটা খুলুন।",
    },
    nothingLeft: {
      title: "রিভিউ দেওয়ার মতো কিছু নেই",
      text: "এই অর্ডারের পণ্যগুলো এখন আর বিক্রি হচ্ছে না।",
    },
  },
  about: (trackingId) => `আমার অর্ডার ${trackingId} সম্পর্কে`,
  status: (status) => statuses.get(status) ?? status,
};

export default bn;
