import type { Locale } from "poshak/shared/contracts/locale";
import { productPath } from "poshak/shared/contracts/product-path";
import { variantPath } from "poshak/shared/contracts/variant-path";
import { banglaTerm } from "poshak/shared/text/bangla-terms";
import { filled, type Letter } from "../../outbox/letter";
import { type BackSize, productName } from "./back-size";

const en = {
  term: (text: string): string => text,
  subject: (name: string, size: string): string => `Back in stock: ${name} (${size})`,
  heading: "It is back",
  text: (name: string): string =>
    `You asked us to tell you when ${name} was back in your size. It is on sale now. We cannot hold it, and others may be waiting too.`,
  colour: "Colour",
  size: "Size",
  button: "See it in the shop",
  once: "We will not write about it again. If you did not ask for this, you need do nothing.",
};

const bn: typeof en = {
  term: banglaTerm,
  subject: (name, size) => `আবার স্টকে এসেছে: ${name} (${size})`,
  heading: "আবার এসেছে",
  text: (name) =>
    `আপনার সাইজে ${name} এলে জানাতে বলেছিলেন। এটি এখন পাওয়া যাচ্ছে। আমরা আলাদা করে রাখতে পারি না, আর অন্যরাও হয়তো অপেক্ষায় আছেন।`,
  colour: "রং",
  size: "সাইজ",
  button: "পণ্যটি দেখুন",
  once: "এ নিয়ে আমরা আর লিখব না। আপনি অনুরোধ না করে থাকলে কিছু করার দরকার নেই।",
};

const WORDS: Record<Locale, typeof en> = { en, bn };

export function backInStock(back: BackSize, locale: Locale): Letter {
  const t = WORDS[locale];
  const name = productName(back, locale);
  const rows = filled([
    [t.colour, t.term(back.colour)],
    [t.size, t.term(back.size)],
  ]);
  return {
    locale,
    subject: t.subject(name, t.term(back.size)),
    heading: t.heading,
    blocks: [
      { kind: "paragraph", text: t.text(name) },
      { kind: "facts", rows },
      {
        kind: "button",
        label: t.button,
        path: variantPath(productPath(back.name, back.sku), back),
      },
      { kind: "paragraph", text: t.once },
    ],
  };
}
