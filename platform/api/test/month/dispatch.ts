import { BOOKINGS, DISPATCH, MAX_BATCH } from "@poshak/admin-contracts/dispatch";
import { expect } from "vitest";
import { chunks } from "../../src/kernel/in-chunks";
import type { Fault } from "../stand-ins/loopback";
import { COURIER_IDS, type CourierId, DAYS, MINUTE, type Month, ok } from "./open-month";
import { numberOf, type Parcel } from "./purchase";
import { pickUp } from "./riders";
import { hearSecondThoughts } from "./second-thoughts";

const MOST_ROUNDS = 60;

/** The parcel's number in a booking's reference, such as `1001-X1-3FA9C2`. */
export const numberIn = (reference: unknown) => `${reference}`.replace(/-\w{6}$/, "");

/** Books every confirmed parcel, sees to what goes wrong, and hands them over. */
export async function dispatchParcels(month: Month) {
  const parcels = month
    .parcels()
    .filter((one) => one.purchase.standing === "confirmed" && !one.courier);
  planTrouble(month, parcels);
  await book(month, parcels);
  await seeToBookings(month, parcels);
  for (const parcel of parcels) await hearSecondThoughts(month, parcel);
  // The last day's parcels are still on the shelf at the end.
  if (month.day === DAYS) return;

  const leaving = parcels.filter(({ purchase }) => purchase.isSale);
  const { bookings } = await ok(month.staff.get(DISPATCH));
  expect(bookings.map(({ number }) => number).sort()).toEqual(leaving.map(numberOf).sort());
  const ids = leaving
    .filter(() => !month.dice.happens("hand-over left to the courier"))
    .map((parcel) => bookings.find(({ number }) => number === numberOf(parcel)).booking.id);
  for (const batch of chunks(ids, MAX_BATCH)) {
    const report = await ok(month.staff.post(`${BOOKINGS}/handovers`, { ids: batch }));
    expect(report.refused).toEqual([]);
  }
  for (const parcel of leaving) await pickUp(month, parcel);
}

function planTrouble(month: Month, parcels: Parcel[]) {
  const { dice } = month;
  const faults = new Map<string, Fault>();
  for (const id of COURIER_IDS) {
    month[id].account.barred.clear();
    month[id].faultFor = ({ json }) => {
      const number = numberIn(json?.invoice ?? json?.merchant_order_id);
      const fault = faults.get(number);
      faults.delete(number);
      return fault;
    };
  }
  const barred = new Set<string>();
  for (const parcel of parcels) {
    const { phone } = parcel.purchase;
    // Pathao has the first lost reply, since only there must staff look for the booking.
    const isFirstLoss = dice.counts["booking's reply lost"] === 0;
    parcel.courier = dice.pick(COURIER_IDS);
    if (!barred.has(phone) && dice.happens("booking refused")) {
      barred.add(phone);
      month[parcel.courier].account.barred.add(phone);
    } else if (dice.happens("booking's reply lost")) {
      if (isFirstLoss) parcel.courier = "pathao";
      faults.set(numberOf(parcel), "lost-reply");
    } else if (dice.happens("booking's call lost")) faults.set(numberOf(parcel), "down");
  }
}

async function book({ staff }: Month, all: Parcel[]) {
  for (const courier of COURIER_IDS) {
    const own = all.filter((parcel) => parcel.courier === courier);
    const wanted = own.map(({ purchase, exchange }) => ({ orderId: purchase.id, exchange }));
    for (const parcels of chunks(wanted, MAX_BATCH)) {
      expect((await ok(staff.post(BOOKINGS, { courier, parcels }))).refused).toEqual([]);
    }
  }
}

/** Staff watch Dispatch until every parcel has its consignment number. */
async function seeToBookings(month: Month, parcels: Parcel[]) {
  const { api, staff } = month;
  const byNumber = new Map(parcels.map((parcel) => [numberOf(parcel), parcel]));
  for (let round = 0; round < MOST_ROUNDS; round++) {
    for (const id of COURIER_IDS) await api.jobs.run(`send-${id}-booking`);
    const { bookings } = await ok(staff.get(DISPATCH));
    const open = bookings.filter(({ booking }) => !booking.consignment);
    if (open.length === 0) {
      for (const parcel of parcels) parcel.carried = findInPanel(month, parcel)!;
      return;
    }
    for (const { number, booking } of open) await seeTo(month, byNumber.get(number)!, booking);
    api.clock.now += MINUTE;
  }
  throw new Error(`Dispatch never settled on day ${month.day}.`);
}

const findInPanel = (month: Month, parcel: Parcel) =>
  month[parcel.courier!].parcels.findLast((one) => numberIn(one.reference) === numberOf(parcel));

async function seeTo(month: Month, parcel: Parcel, booking: any) {
  if (booking.state === "refused") {
    parcel.courier = COURIER_IDS.find((id) => id !== booking.courier) as CourierId;
    return book(month, [parcel]);
  }
  if (!booking.needsStaff) return;
  const { consignment } = findInPanel(month, parcel) ?? {};
  const answer = consignment ? { answer: "found", consignment } : { answer: "not-booked" };
  await ok(month.staff.post(`${BOOKINGS}/${booking.id}/answers`, answer));
  if (consignment) month.dice.note("booking found in the panel");
  else await book(month, [parcel]);
}
