import type { BookingState } from "@poshak/admin-contracts/booking-states";
import type { Generated, Selectable } from "kysely";
import type { Poisha } from "poshak/shared/contracts/money";

export interface CouriersTables {
  /**
   * One try at booking a parcel by a courier's API. A parcel has at most one in `LIVE_BOOKINGS`.
   * Nothing here or in its errand names the recipient.
   */
  bookings: {
    id: Generated<number>;
    orderId: number;
    parcelId: number;
    /** Shared by the parcels that were booked with one tap. */
    batch: number;
    /** A descriptor's id. */
    courier: string;
    /** What the courier knows it by, such as `1001-K7QD`. Tries that came to nothing share it. */
    reference: string;
    state: BookingState;
    consignment: string | null;
    trackingUrl: string | null;
    deliveryFee: Poisha | null;
    /** What the courier was last told to collect, and that the parcel holds. Null until it is sent. */
    toCollect: Poisha | null;
    contents: string | null;
    /** Which of `name`, `phone` and `address` have changed since then, with spaces between. */
    outdated: Generated<string>;
    /** The courier's own ids, if staff chose them. */
    areaCity: string | null;
    areaZone: string | null;
    /** Why it was refused, is in doubt or must be cancelled, in words and as a code. */
    problem: string | null;
    code: string | null;
    actor: string;
    createdAt: number;
    sentAt: number | null;
  };
}

export type Booking = Selectable<CouriersTables["bookings"]>;
