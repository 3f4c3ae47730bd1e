import { money } from "poshak/internal/contracts/wire-money";
import * as z from "zod/mini";
import { BOOKING_STATES } from "./booking-states";
import { MAX_BULK_ORDERS } from "./order-changes";

export const DISPATCH = "/api/v1/admin/dispatch";
export const BOOKINGS = "/api/v1/admin/bookings";
export const MAX_BATCH: number = MAX_BULK_ORDERS;

const id = z.int32();
const shortText = z
  .string()
  .check(z.trim(), z.minLength(1, "This is required"), z.maxLength(60, "This is too long"));

const bookingSchema = z.object({
  id: z.number(),
  batch: z.number(),
  courier: z.string(),
  courierName: z.string(),
  state: z.enum(BOOKING_STATES),
  reference: z.string(),
  consignment: z.nullable(z.string()),
  trackingUrl: z.nullable(z.string()),
  /** Why it waits, was refused, is in doubt or must be cancelled. */
  problem: z.nullable(z.string()),
  /** The courier did not understand the address, so staff choose its city and zone. */
  needsArea: z.boolean(),
  /** What has changed since the courier was told, as sentences. */
  changes: z.array(z.string()),
  /** It is in doubt, and the shop will ask the courier about it without any help. */
  isBeingAsked: z.boolean(),
  needsStaff: z.boolean(),
  createdAt: z.number(),
});
export type AdminBooking = z.infer<typeof bookingSchema>;

const parcelSchema = z.object({
  orderId: z.number(),
  /** Its order's. */
  version: z.number(),
  exchange: z.number(),
  number: z.string(),
  name: z.string(),
  address: z.string(),
  city: z.nullable(z.string()),
  toCollect: money,
  isInShop: z.boolean(),
  /** A label has been printed, and nothing on it has changed since. */
  isLabelled: z.boolean(),
  /** Why it can be neither booked nor handed over, such as a hold. */
  obstacle: z.nullable(z.string()),
});
export type DispatchParcel = z.infer<typeof parcelSchema>;

const bookedParcelSchema = z.extend(parcelSchema, { booking: bookingSchema });
export type BookedParcel = z.infer<typeof bookedParcelSchema>;

/** `GET /api/v1/admin/dispatch`, of the whole shop or of `?orderId=`. */
export const dispatchSchema = z.object({
  /** Those that have keys. */
  couriers: z.array(z.object({ id: z.string(), name: z.string() })),
  /** Why a courier's queue stands still, for each that has one that does. */
  pauses: z.array(z.object({ courier: z.string(), reason: z.string() })),
  /** The oldest confirmed parcels that can be booked, and then the oldest that cannot. */
  unbooked: z.array(parcelSchema),
  unbookedTotal: z.number(),
  /** The oldest parcels in the shop that are on an upload sheet, with its courier's name. */
  onSheets: z.array(z.extend(parcelSchema, { sheet: z.string() })),
  /** Each booking whose parcel is still in the shop, or that needs staff. */
  bookings: z.array(bookedParcelSchema),
});
export type Dispatch = z.infer<typeof dispatchSchema>;

/** `GET /api/v1/admin/dispatch/waiting` */
export const dispatchWaitingSchema = z.object({ toSeeTo: z.number(), paused: z.number() });
export type DispatchWaiting = z.infer<typeof dispatchWaitingSchema>;

/** `GET /api/v1/admin/dispatch/areas/:courier` gives its cities or, with `?city=`, their zones. */
export const areasSchema = z.array(z.object({ id: z.string(), name: z.string() }));
export type Area = z.infer<typeof areasSchema>[number];

/** `POST /api/v1/admin/bookings`. Each parcel is queued or refused by itself. */
export const newBookingsSchema = z.object({
  courier: shortText,
  parcels: z
    .array(
      z.object({
        orderId: id,
        exchange: z._default(id, 0),
        area: z.optional(z.object({ city: shortText, zone: shortText })),
      }),
    )
    .check(z.minLength(1), z.maxLength(MAX_BATCH)),
});
export type NewBookings = z.output<typeof newBookingsSchema>;

/** `POST /api/v1/admin/bookings/:id/answers`. Each says what staff found or did. */
export const bookingAnswerSchema = z.discriminatedUnion("answer", [
  z.object({ answer: z.literal("found"), consignment: shortText }),
  /** It has not reached the courier: it still waits, was refused, or is not in their panel. */
  z.object({ answer: z.literal("not-booked") }),
  z.object({ answer: z.literal("call-off") }),
  /** Staff have cancelled it with the courier. */
  z.object({ answer: z.literal("cancelled") }),
  /** `changes` are the booking's, as staff read them. */
  z.object({ answer: z.literal("told"), changes: z.array(z.string()).check(z.maxLength(10)) }),
]);
export type BookingAnswer = z.output<typeof bookingAnswerSchema>;

/** `POST /api/v1/admin/dispatch/not-uploaded` */
export const notUploadedSchema = z.object({
  parcels: z
    .array(z.object({ orderId: id, exchange: z._default(id, 0) }))
    .check(z.maxLength(MAX_BATCH)),
});

/** `POST /api/v1/admin/bookings/handovers` and `/withdrawals` */
export const bookingIdsSchema = z.object({ ids: z.array(id).check(z.maxLength(MAX_BATCH)) });
