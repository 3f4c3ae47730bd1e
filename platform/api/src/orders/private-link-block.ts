import type { Locale } from "poshak/shared/contracts/locale";
import type { Block } from "../outbox/letter";
import { privatePath } from "./private-link";
import type { Order } from "./tables";

const en = {
  cancel: {
    text: "Changed your mind before it ships? This link is yours alone, so please do not share it.",
    label: "Cancel this order",
  },
  exchange: {
    text: "Something not right with what arrived? This link is yours alone, so please do not share it.",
    label: "Ask for an exchange",
  },
};

const bn: typeof en = {
  cancel: {
    text: "পার্সেল পাঠানোর আগে মত বদলেছেন? এই লিংক শুধু আপনার জন্য, তাই কাউকে দেবেন না।",
    label: "অর্ডারটি বাতিল করুন",
  },
  exchange: {
    text: "হাতে পাওয়া পণ্য ঠিক নেই? এই লিংক শুধু আপনার জন্য, তাই কাউকে দেবেন না।",
    label: "বদলের অনুরোধ করুন",
  },
};

const WORDS: Record<Locale, typeof en> = { en, bn };

/** Apart from a letter's tracking button, whose address can be passed on safely. */
export function privateLinkBlock(order: Order): Block {
  const isInShop = order.status === "Pending" || order.status === "Processing";
  const words = WORDS[order.locale][isInShop ? "cancel" : "exchange"];
  return { kind: "link", ...words, path: privatePath(order) };
}
