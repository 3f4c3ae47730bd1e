import type { Letter } from "./letter";
import type { StoredMail } from "./tables";

/** As a recipient, it stands for the webhook's address, which is a secret and is never stored. */
export const WEBHOOK = "the release webhook";

const TIMEOUT_MS = 10_000;

/** Posts a letter's `data`. Rejects unless the answer is a success. */
export async function postToWebhook(address: string, mail: StoredMail): Promise<void> {
  const { data }: Letter = JSON.parse(mail.letter);
  const reply = await fetch(address, {
    method: "POST",
    headers: { "content-type": "application/json" },
    // The id is the same at every try, so that a copy sent after a lost reply can be dropped.
    body: JSON.stringify({ id: mail.messageId, ...data }),
    redirect: "manual",
    signal: AbortSignal.timeout(TIMEOUT_MS),
  }).catch(() => {
    throw new Error("The webhook did not answer.");
  });
  await reply.body?.cancel();
  if (!reply.ok) throw new Error(`The webhook answered ${reply.status}.`);
}
