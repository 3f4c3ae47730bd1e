export const BOOKING_STATES = [
  "queued",
  /** The call has begun, so the courier may have it. */
  "sending",
  /** The call got no clear answer. */
  "unsure",
  "booked",
  "refused",
  /** It never reached the courier. */
  "withdrawn",
  /** The courier has it, and staff have yet to cancel it there. */
  "to-cancel",
  "called-off",
] as const;
export type BookingState = (typeof BOOKING_STATES)[number];

/** A parcel with a booking in one of these states cannot be booked again. */
export const LIVE_BOOKINGS: readonly BookingState[] = ["queued", "sending", "unsure", "booked"];
