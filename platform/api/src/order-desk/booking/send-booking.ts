import type { CourierService, NewConsignment, ParcelNews } from "../../couriers/service";
import type { Booking } from "../../couriers/tables";
import type { ApiContext } from "../../kernel/context";
import type { Database } from "../../kernel/tables";
import { actingAs, type By } from "../../orders/acting-as";
import { NotTaken } from "../../outbox/errands/errand";
import { obstacleToSending } from "./queue-bookings";
import { addStrayBooking, confirmBooking, refuseBooking } from "./settle-booking";
import {
  courierName,
  dropBooking,
  isSameNumber,
  type Locked,
  setBooking,
  withBooking,
} from "./stored-bookings";
import { consignmentOf, contentsOf, NOTHING_KNOWN, outdatedBy, repacked } from "./what-is-told";

/** A courier may keep its answers for a minute, and may still be at work on the lost call. */
export const ASK_AFTER_MS = 65_000;
const TRY_AGAIN_MS = 60_000;
export const NO_ANSWER = "no-answer";

/** How things stood as the call began. */
interface Try extends Locked {
  sent: NewConsignment;
}

/**
 * One try of a booking's errand. It is safe to repeat, because the booking is marked before the
 * call: a try that finds that mark asks the courier, or leaves the booking to staff.
 */
export async function sendBooking(
  context: ApiContext,
  service: CourierService,
  id: number,
): Promise<void> {
  const { db } = context;
  const doubted = await withBooking(db, id, (trx, { booking }) => doubt(trx, booking));
  if (doubted.state === "unsure" && !(await isUnknownTo(service, context, doubted))) return;

  const begun = await withBooking(db, id, (trx, locked) =>
    begin(trx, locked, byOf(context, doubted)),
  );
  if (!begun) return;
  const booked = await service.book(begun.sent).catch(async (failure: unknown) => {
    if (!(failure instanceof NotTaken)) await unanswered(context, service, begun);
    else if (failure.cause.code === "already-booked") await held(context, service, begun);
    else await notTaken(context, begun, failure);
  });
  if (!booked) return;

  await withBooking(db, id, async (trx, locked) => {
    const by = byOf(context, doubted);
    const { order, parcel, booking } = locked;
    // A webhook can come before the reply, and it may be about an earlier try.
    const isSecond = booking.consignment && !isSameNumber(booking.consignment, booked.consignment);
    const own = isSecond ? await addStrayBooking(trx, locked, booking, by) : locked;
    if (own.booking.state === "to-cancel" || own.booking.state === "called-off") return;
    const { toCollect, contents } = begun.sent;
    const told = { ...booking, contents, outdated: outdatedBy(begun.order, order) };
    const since = repacked(told, await contentsOf(trx, parcel));
    await confirmBooking(trx, own, { ...booked, toCollect, ...since }, by);
  });
}

function byOf(context: ApiContext, booking: Booking): By {
  return actingAs(context, booking.actor);
}

function later(message: string, code: string, waitMs: number): NotTaken {
  return new NotTaken(message, { code, forGood: false, waitMs });
}

async function doubt(trx: Database, booking: Booking): Promise<Booking> {
  if (booking.state !== "sending") return booking;
  const problem = `${courierName(booking)} did not answer, so it may or may not have this parcel.`;
  return setBooking(trx, booking, { state: "unsure", problem, code: NO_ANSWER });
}

/** True only if the courier says that it has no such booking. One that it has is recorded. */
async function isUnknownTo(
  service: CourierService,
  context: ApiContext,
  booking: Booking,
): Promise<boolean> {
  if (!service.findByReference) return false;
  const early = (booking.sentAt ?? 0) + ASK_AFTER_MS - context.now();
  if (early > 0) throw later("It is too soon to ask.", NO_ANSWER, early);
  const news = await service.findByReference(booking.reference).catch(() => {
    throw later(`${courierName(booking)} could not be asked.`, NO_ANSWER, TRY_AGAIN_MS);
  });
  if (news) await recordFound(context, booking, news, {});
  return !news;
}

/** Settles a doubt by what the courier has said of its reference. */
export function recordFound(
  context: ApiContext,
  { id }: Booking,
  news: ParcelNews | null | undefined,
  told: Partial<Booking>,
): Promise<void> {
  return withBooking(context.db, id, async (trx, locked) => {
    const { booking } = locked;
    if (booking.state !== "unsure" && booking.state !== "sending") return;
    const by = byOf(context, booking);
    if (news?.progress === "coming-back" || news?.progress === "back") {
      const problem = `${courierName(booking)} has an earlier booking of it, which it has cancelled.`;
      return refuseBooking(trx, locked, { problem, code: "cancelled" }, by);
    }
    await confirmBooking(trx, locked, { consignment: news?.consignment ?? null, ...told }, by);
  });
}

/** Reads the order as it is now, and not as it was when staff tapped. */
async function begin(trx: Database, locked: Locked, by: By): Promise<Try | undefined> {
  const { order, parcel, booking } = locked;
  if (booking.state !== "queued" && booking.state !== "unsure") return undefined;
  const problem = obstacleToSending(order, parcel);
  if (problem) {
    await refuseBooking(trx, locked, { problem, code: "not-allowed" }, by);
    return undefined;
  }
  const sent = await consignmentOf(trx, locked);
  // Until a reply says which try the courier took, only what all of them told it is certain.
  const isCertain = booking.sentAt === null || booking.toCollect === sent.toCollect;
  await setBooking(trx, booking, {
    state: "sending",
    sentAt: by.at,
    toCollect: isCertain ? sent.toCollect : null,
    contents: sent.contents,
    ...(booking.sentAt === null && { outdated: "" }),
  });
  return { ...locked, sent };
}

async function unanswered({ db }: ApiContext, service: CourierService, begun: Try): Promise<void> {
  const booking = await withBooking(db, begun.booking.id, (trx, now) => doubt(trx, now.booking));
  if (booking.state !== "unsure" || !service.findByReference) return;
  throw later(booking.problem ?? "", NO_ANSWER, ASK_AFTER_MS);
}

/** The courier has this reference from an earlier try, which a restore may have made the shop forget. */
async function held(context: ApiContext, service: CourierService, { booking }: Try): Promise<void> {
  const news = await service.findByReference?.(booking.reference).catch(() => null);
  await recordFound(context, booking, news, booking.sentAt === null ? NOTHING_KNOWN : {});
}

async function notTaken(context: ApiContext, begun: Try, failure: NotTaken): Promise<never> {
  const { code, forGood } = failure.cause;
  const why = { problem: failure.message, code };
  await withBooking(context.db, begun.booking.id, async (trx, locked) => {
    const { parcel, booking } = locked;
    if (booking.state !== "sending") return;
    const { sentAt, toCollect } = begun.booking;
    await setBooking(trx, booking, { state: "queued", sentAt, toCollect, ...why });
    if (forGood) await refuseBooking(trx, locked, why, byOf(context, booking));
    else if (parcel.state !== "Processing") await dropBooking(trx, booking);
  });
  // Wrong keys pause the whole queue, so this one need not wait once they are right.
  throw forGood ? failure : later(failure.message, code, code === "wrong-keys" ? 0 : TRY_AGAIN_MS);
}
