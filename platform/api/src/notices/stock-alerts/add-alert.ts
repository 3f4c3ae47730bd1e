import { findSizes } from "../../catalog/find-sizes";
import type { ApiContext } from "../../kernel/context";
import { acceptOnce, fingerprintOf } from "../../kernel/once";
import { notFound, Refusal } from "../../kernel/refusal";
import { tally } from "../../kernel/tally";
import { mailboxOf } from "../../outbox/allowances";
import { sendsSms } from "../sms/queue-sms";
import type { AlertForm } from "./alert-form";
import { isWaiting } from "./queries";

const DAY_MS = 24 * 60 * 60_000;
const KEPT_MS = 90 * DAY_MS;

/** Anyone can type anyone's address, and every text is paid for. */
const LIMITS = {
  email: { waiting: 15, inADay: 10, fromNetwork: 200 },
  sms: { waiting: 5, inADay: 3, fromNetwork: 20 },
};

interface Sender {
  key: string | undefined;
  network: string;
}

/** Asking again for the same size keeps the place in the line, and starts the 90 days again. */
export function addAlert(context: ApiContext, form: AlertForm, sender: Sender): Promise<void> {
  const request = { scope: "stock-alert", key: sender.key, essence: form };
  return acceptOnce(context.db, request, async (trx) => {
    const within = { ...context, db: trx };
    await checkAlert(within, form);
    const now = context.now();
    const person = form.channel === "email" ? mailboxOf(form.address) : form.address;
    const renewed = { locale: form.locale, expiresAt: now + KEPT_MS };
    const waiting = await trx
      .updateTable("stockAlerts")
      .set(renewed)
      .where((eb) => eb.and({ sizeId: form.sizeId, person }))
      .where(isWaiting(now))
      .returning("id")
      .executeTakeFirst();
    if (waiting) return;

    if (context.settings.RATE_LIMIT === "on") await limit(within, form, person, sender.network);
    const alert = { ...form, ...renewed, person, askedAt: now, backAt: null, toldAt: null };
    await trx
      .insertInto("stockAlerts")
      .values(alert)
      .onConflict((conflict) => conflict.columns(["sizeId", "person"]).doUpdateSet(alert))
      .execute();
  });
}

export async function checkAlert(
  { db, now, settings }: ApiContext,
  { sizeId, channel }: AlertForm,
): Promise<void> {
  const [size] = await findSizes(db, now(), "id", [sizeId]);
  if (!size?.isAvailable) throw notFound("This size");
  if (size.stock > 0) throw new Refusal("in-stock", "This size is in stock now.");
  if (channel === "sms" && !(await sendsSms(db, settings, "back-in-stock"))) {
    throw new Refusal("no-sms", "The shop does not send this by SMS. Give an e-mail address.");
  }
}

/** A refusal undoes the counts. The person's count also makes their requests take turns. */
async function limit(
  shop: ApiContext,
  { channel }: AlertForm,
  person: string,
  network: string,
): Promise<void> {
  const most = LIMITS[channel];
  const today = await tally(shop, `stock alerts for ${fingerprintOf(person)}`, DAY_MS);
  const fromNetwork = await tally(shop, `${channel} stock alerts from ${network}`, DAY_MS);
  const { waiting } = await shop.db
    .selectFrom("stockAlerts")
    .select(shop.db.fn.countAll<number>().as("waiting"))
    .where("person", "=", person)
    .where(isWaiting(shop.now()))
    .executeTakeFirstOrThrow();
  if (today >= most.inADay || waiting >= most.waiting || fromNetwork >= most.fromNetwork) {
    const message = "The shop cannot take more of these requests from you for now.";
    throw new Refusal("too-many-alerts", message, { status: 429 });
  }
}
