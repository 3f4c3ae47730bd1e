import type { NewsletterChoice } from "poshak/shared/contracts/newsletter";
import type { ShopData } from "../kernel/context";
import { notFound } from "../kernel/refusal";

/** The subscriber's latest word stands. A repeat keeps the time of the first. */
export async function answerNewsletter(
  { db, now }: ShopData,
  choice: NewsletterChoice,
  token: string,
): Promise<void> {
  await db
    .updateTable("subscribers")
    .set(({ fn, val }) =>
      choice === "confirm"
        ? { confirmedAt: fn.coalesce("confirmedAt", val(now())), unsubscribedAt: null }
        : { unsubscribedAt: fn.coalesce("unsubscribedAt", val(now())), confirmedAt: null },
    )
    .where("token", "=", token)
    .returning("id")
    .executeTakeFirstOrThrow(() => notFound("This subscription"));
}
