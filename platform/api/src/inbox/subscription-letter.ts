import type { Locale } from "poshak/shared/contracts/locale";
import type { NewsletterChoice } from "poshak/shared/contracts/newsletter";
import type { Letter } from "../outbox/letter";

const en = {
  subject: "Confirm your subscription to our newsletter",
  heading: "One more step",
  text: "Confirm your address, and you will be among the first to hear of new arrivals and sales.",
  confirm: "Confirm my subscription",
  notYou: "If you did not ask for this, ignore it. You can leave at any time.",
  unsubscribe: "Unsubscribe",
};

const bn: typeof en = {
  subject: "নিউজলেটার সাবস্ক্রিপশন নিশ্চিত করুন",
  heading: "আর মাত্র এক ধাপ",
  text: "আপনার ই-মেইল ঠিকানাটি নিশ্চিত করুন, নতুন পোশাক আর ছাড়ের খবর পাবেন সবার আগে।",
  confirm: "সাবস্ক্রিপশন নিশ্চিত করুন",
  notYou: "আপনি অনুরোধ না করে থাকলে কিছু করার দরকার নেই। যেকোনো সময় বন্ধও করতে পারবেন।",
  unsubscribe: "আনসাবস্ক্রাইব করুন",
};

const WORDS: Record<Locale, typeof en> = { en, bn };

export const ONE_CLICK_PATH = "/api/v1/newsletter/one-click";

export function newsletterPath(choice: NewsletterChoice, token: string): string {
  return `/newsletter/${choice}?${new URLSearchParams({ token })}`;
}

export function confirmSubscription(token: string, locale: Locale): Letter {
  const t = WORDS[locale];
  const unsubscribePath = newsletterPath("unsubscribe", token);
  return {
    locale,
    subject: t.subject,
    heading: t.heading,
    unsubscribePath,
    oneClickPath: `${ONE_CLICK_PATH}?token=${token}&locale=${locale}`,
    blocks: [
      { kind: "paragraph", text: t.text },
      { kind: "button", label: t.confirm, path: newsletterPath("confirm", token) },
      { kind: "link", text: t.notYou, label: t.unsubscribe, path: unsubscribePath },
    ],
  };
}
