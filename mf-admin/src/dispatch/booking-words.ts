import type { AdminBooking } from "@poshak/admin-contracts/dispatch";

/** What staff look for in the courier's panel. */
export function nameInPanel({ consignment, reference }: AdminBooking): string {
  return consignment ? `consignment ${consignment}` : `reference ${reference}`;
}

export function statusOf(booking: AdminBooking): string {
  const { state, courierName, problem } = booking;
  switch (state) {
    case "queued":
      return `Waiting to be booked with ${courierName}. ${problem ?? ""}`.trim();
    case "sending":
      return `Booking with ${courierName}…`;
    case "booked":
      return `Booked with ${courierName}, ${nameInPanel(booking)}.`;
    case "unsure":
      return `No answer from ${courierName}.`;
    default:
      return "Not booked.";
  }
}
