import type { BookingState } from "@poshak/admin-contracts/booking-states";
import type { BookingAnswer } from "@poshak/admin-contracts/dispatch";
import { toLatinDigits } from "poshak/shared/contracts/phone";
import { connect } from "../../couriers/connect";
import { courierById } from "../../couriers/couriers";
import { findParcel } from "../../couriers/find-parcel";
import type { CourierService } from "../../couriers/service";
import type { Booking } from "../../couriers/tables";
import { changeOnce, type StaffRequest } from "../../kernel/change-once";
import type { ApiContext } from "../../kernel/context";
import { fieldRefusal, Refusal } from "../../kernel/refusal";
import type { Database } from "../../kernel/tables";
import type { By } from "../../orders/acting-as";
import { moneyText } from "../../orders/money-text";
import { parcelNumber } from "../../orders/order-ids";
import { addToHistory } from "../../orders/save-order";
import { TYPED } from "./follow-change";
import { recordFound } from "./send-booking";
import { askToCancel, confirmBooking } from "./settle-booking";
import {
  courierName,
  dropBooking,
  isSameNumber,
  type Locked,
  lockBooking,
  nameInPanel,
  readBooking,
  setBooking,
  stateAt,
} from "./stored-bookings";
import { contentsOf, readChanges } from "./what-is-told";

const ANSWERED_FROM: Record<BookingAnswer["answer"], BookingState[]> = {
  found: ["unsure", "booked"],
  "not-booked": ["queued", "unsure", "refused"],
  "call-off": ["booked"],
  cancelled: ["to-cancel", "called-off"],
  told: ["booked"],
};

const MEANWHILE: Record<BookingState, string> = {
  queued: "is waiting to be sent",
  sending: "is being sent at this moment",
  unsure: "got no answer",
  booked: "has been made",
  refused: "was refused",
  withdrawn: "has been taken back",
  "to-cancel": "must be cancelled with the courier",
  "called-off": "has been called off",
};

const overtaken = (what: string): Refusal => new Refusal("already-decided", `Not saved: ${what}.`);
const wrongNumber = (why: string): Refusal => fieldRefusal("wrong-consignment", "consignment", why);

/** Records what staff found in the courier's panel, or did there. */
export async function answerBooking(
  context: ApiContext,
  id: number,
  request: StaffRequest & { body: BookingAnswer },
  by: By,
): Promise<void> {
  const { body } = request;
  const booking = await readBooking(context.db, id);
  const service = connect(context, courierById(booking.courier));
  const typed =
    body.answer === "found" ? await checkNumber(service, booking, body.consignment) : "";
  // Staff can overlook a booking or misread its number, so the courier has the first word.
  if (stateAt(booking, by.at) === "unsure") {
    const news = await service?.findByReference?.(booking.reference).catch(() => null);
    if (news) await recordFound(context, booking, news, {});
  }
  await changeOnce(context.db, request, async (trx) => {
    const locked = await lockBooking(trx, id);
    const state = stateAt(locked.booking, by.at);
    if (!ANSWERED_FROM[body.answer].includes(state)) {
      throw overtaken(`this booking ${MEANWHILE[state]}`);
    }
    if (body.answer === "found") await takeNumber(trx, locked, typed, by);
    else if (body.answer === "told") await takeTold(trx, locked, body.changes, by);
    else if (body.answer === "call-off") await callOff(trx, locked, by);
    else if (body.answer === "cancelled") await takeCancelled(trx, locked, by);
    else await takeBack(trx, locked, by);
    return id;
  });
}

/** Asks the courier about a typed number. One that cannot be asked about is taken on trust. */
async function checkNumber(
  service: CourierService | undefined,
  booking: Booking,
  typed: string,
): Promise<string> {
  const number = toLatinDigits(typed).replace(/[\s#]/g, "").toUpperCase();
  if (!/^[\w-]+$/.test(number)) throw wrongNumber("Use only letters and digits.");
  if (!service) return number;
  const news = await service.askAbout(number).catch(() => undefined);
  if (news === null) throw wrongNumber(`${courierName(booking)} has no such consignment.`);
  if (!news?.reference || isSameNumber(news.reference, booking.reference)) return number;
  throw wrongNumber(`That is the consignment of ${news.reference}, not of ${booking.reference}.`);
}

async function takeNumber(trx: Database, locked: Locked, number: string, by: By): Promise<void> {
  const { parcel, booking } = locked;
  if (isSameNumber(booking.consignment, number)) return;
  if (booking.consignment) throw overtaken(`its consignment number is ${booking.consignment}`);
  const other = await findParcel(trx, booking.courier, { consignment: number, reference: null });
  if (other && other.id !== parcel.id) {
    throw wrongNumber(`Parcel ${parcelNumber(other)} already has this consignment number.`);
  }
  await confirmBooking(trx, locked, { consignment: number, code: TYPED }, by);
}

async function takeTold(trx: Database, locked: Locked, seen: string[], by: By): Promise<void> {
  const { order, parcel, booking } = locked;
  const changes = await readChanges(trx, locked);
  if (changes.length === 0) return;
  if (changes.join() !== seen.join())
    throw overtaken("the order has changed again. Read it afresh");
  const contents = await contentsOf(trx, parcel);
  await setBooking(trx, booking, { toCollect: parcel.toCollect, contents, outdated: "" });
  const what = `${parcelNumber(parcel)}, which collects ${moneyText(parcel.toCollect)}`;
  await addToHistory(trx, order, `Told ${courierName(booking)} of the changes to ${what}.`, by);
}

/** The parcel can be booked again at once. Staff are reminded until the courier has cancelled. */
async function callOff(trx: Database, locked: Locked, by: By): Promise<void> {
  if (locked.parcel.state !== "Processing") throw overtaken("the parcel has left the shop");
  await askToCancel(trx, locked, "The booking was called off.", by);
}

async function takeCancelled(trx: Database, { order, booking }: Locked, by: By): Promise<void> {
  if (booking.state === "called-off") return;
  await setBooking(trx, booking, { state: "called-off" });
  const text = `Cancelled ${nameInPanel(booking)} with ${courierName(booking)}.`;
  await addToHistory(trx, order, text, by);
}

async function takeBack(trx: Database, { order, parcel, booking }: Locked, by: By): Promise<void> {
  await dropBooking(trx, booking);
  if (booking.state === "queued" || booking.state === "refused") return;
  const text = `Found no booking of ${parcelNumber(parcel)} with ${courierName(booking)}.`;
  await addToHistory(trx, order, text, by);
}
