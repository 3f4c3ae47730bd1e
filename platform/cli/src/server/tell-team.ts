import type { Database } from "@poshak/api/kernel/tables";
import type { Letter } from "@poshak/api/outbox/letter";
import { WEBHOOK } from "@poshak/api/outbox/post-to-webhook";
import { queueMail } from "@poshak/api/outbox/queue-mail";
import type { ReleaseNews } from "@poshak/gateway/options";
import { headlineOf } from "../releases/headline";
import type { Settings } from "../settings";

/** Queues the news in the transaction that makes it, so that it is never lost and never false. */
export async function tellTeam(
  trx: Database,
  { RELEASE_MAIL = [], RELEASE_WEBHOOK_URL }: Settings,
  shop: string,
  news: ReleaseNews,
): Promise<void> {
  const headline = headlineOf(news);
  const letter: Letter = {
    locale: "en",
    subject: headline,
    heading: headline,
    blocks: [
      { kind: "quote", text: news.reason },
      {
        kind: "paragraph",
        text: "The shop did this by itself. The command poshak releases shows what is live.",
      },
    ],
  };
  const readers = RELEASE_MAIL.filter(({ part = news.part }) => part === news.part);
  for (const address of new Set(readers.map((reader) => reader.address))) {
    await queueMail(trx, address, letter, news.at);
  }
  if (!RELEASE_WEBHOOK_URL) return;
  const data = { shop, ...news, text: `${headline} ${withoutMentions(news.reason)}` };
  await queueMail(trx, WEBHOOK, { ...letter, data }, news.at);
}

/** A reason may quote a browser's message, and chat tools read `text` as markup. */
function withoutMentions(text: string): string {
  return text
    .replaceAll("&", "&amp;")
    .replaceAll("<", "&lt;")
    .replaceAll(">", "&gt;")
    .replace(/(?<![\w-])@/g, "＠");
}
