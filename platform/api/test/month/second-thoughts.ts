import { BOOKINGS, DISPATCH } from "@poshak/admin-contracts/dispatch";
import { wantedLines } from "./calls";
import { type Month, ok } from "./open-month";
import type { Parcel } from "./purchase";
import { pickItem } from "./shoppers";

/** A shopper rings after the booking. Staff change the order, and then the courier's panel. */
export async function hearSecondThoughts(month: Month, parcel: Parcel) {
  const { dice, staff } = month;
  const { purchase, carried } = parcel;
  if (parcel.exchange > 0) return;
  const changeAndSee = async (change: object) => {
    await month.change(await month.read(purchase), change);
    return (await ok(staff.get(`${DISPATCH}?orderId=${purchase.id}`))).bookings.at(-1);
  };

  if (dice.happens("order cancelled after booking")) {
    purchase.cancel();
    const { booking } = await changeAndSee({ action: "cancel" });
    await ok(staff.post(`${BOOKINGS}/${booking.id}/answers`, { answer: "cancelled" }));
    await month[parcel.courier!].move(carried!.consignment, "coming-back");
  } else if (dice.happens("piece added after booking")) {
    purchase.add(pickItem(month));
    const shown = await changeAndSee({ action: "edit", lines: wantedLines(purchase) });
    // Staff copy the amount from the screen. The shopper checks it at the door.
    carried!.toCollect = shown.toCollect * 100;
    const { id, changes } = shown.booking;
    await ok(staff.post(`${BOOKINGS}/${id}/answers`, { answer: "told", changes }));
  }
}
