import {
  type AdminBooking,
  type Area,
  areasSchema,
  BOOKINGS,
  type BookingAnswer,
  DISPATCH,
  type Dispatch,
  type DispatchParcel,
  type DispatchWaiting,
  dispatchSchema,
  dispatchWaitingSchema,
  type NewBookings,
} from "@poshak/admin-contracts/dispatch";
import { type OrderReport, orderReportSchema } from "@poshak/admin-contracts/orders";
import { adminCall } from "../kit/admin-call";

export function fetchDispatch(orderId?: number): Promise<Dispatch> {
  return adminCall({ path: DISPATCH, query: { orderId } }, dispatchSchema);
}

export function fetchDispatchWaiting(): Promise<DispatchWaiting> {
  return adminCall({ path: `${DISPATCH}/waiting` }, dispatchWaitingSchema);
}

export function fetchAreas(courier: string, city?: string): Promise<Area[]> {
  return adminCall({ path: `${DISPATCH}/areas/${courier}`, query: { city } }, areasSchema);
}

export function bookParcels(courier: string, wanted: NewBookings["parcels"]): Promise<OrderReport> {
  const parcels = wanted.map(({ orderId, exchange, area }) => ({ orderId, exchange, area }));
  const body = { courier, parcels };
  return adminCall({ method: "POST", path: BOOKINGS, body }, orderReportSchema);
}

export function sayNotUploaded(named: DispatchParcel[]): Promise<unknown> {
  const parcels = named.map(({ orderId, exchange }) => ({ orderId, exchange }));
  return adminCall({ method: "POST", path: `${DISPATCH}/not-uploaded`, body: { parcels } });
}

export function answerBooking({ id }: AdminBooking, body: BookingAnswer): Promise<unknown> {
  return adminCall({ method: "POST", path: `${BOOKINGS}/${id}/answers`, body });
}

export function handOver(bookings: AdminBooking[]): Promise<OrderReport> {
  const body = { ids: bookings.map(({ id }) => id) };
  return adminCall({ method: "POST", path: `${BOOKINGS}/handovers`, body }, orderReportSchema);
}

/** Takes bookings out of the queue. One that has been sent meanwhile stays, and the page shows it. */
export function takeBack(bookings: AdminBooking[]): Promise<unknown> {
  const body = { ids: bookings.map(({ id }) => id) };
  return adminCall({ method: "POST", path: `${BOOKINGS}/withdrawals`, body });
}
