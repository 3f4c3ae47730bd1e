import { expect } from "vitest";
import { connect } from "../src/couriers/connect";
import { courierById } from "../src/couriers/couriers";
import { ASK_AFTER_MS, sendBooking } from "../src/order-desk/booking/send-booking";
import { startCouriers } from "./couriers";
import { ADMIN, openOrderDesk } from "./order-desk";
import { signIn } from "./sign-in";

type Order = { id: number };

/** An order desk with keys for both couriers' stand-ins. */
export async function openDispatch(settings: Record<string, string> = {}) {
  const couriers = await startCouriers();
  const desk = await openOrderDesk({ ...couriers.settings, ...settings });
  const { api, staff } = desk;
  couriers.serve(api);

  const dispatch = async () => (await staff.get(`${ADMIN}/dispatch`)).json();
  const bookingsOf = async ({ id }: Order) =>
    (await dispatch()).bookings.flatMap((row: any) => (row.orderId === id ? row.booking : []));
  const bookingOf = async (order: Order) => (await bookingsOf(order)).at(-1);
  const queue = async (courier: string, orders: Order[], more: object = {}) => {
    const parcels = orders.map(({ id }) => ({ orderId: id, ...more }));
    return (await staff.post(`${ADMIN}/bookings`, { courier, parcels })).json();
  };
  const send = (courier: string) => api.jobs.run(`send-${courier}-booking`);

  return {
    ...couriers,
    ...desk,
    dispatch,
    bookingsOf,
    /** The newest that Dispatch shows. */
    bookingOf,
    queue,
    send,
    checkKeys: async (courier: string) =>
      (await signIn(api, "owner")).post(`${ADMIN}/couriers/${courier}/check`, {}),
    waiting: async () => (await staff.get(`${ADMIN}/dispatch/waiting`)).json(),
    confirmed: async (changes: object = {}) =>
      desk.change(await desk.enter(changes), { action: "confirm" }),
    async book(courier: string, order: Order, more: object = {}) {
      expect(await queue(courier, [order], more)).toEqual({ accepted: 1, refused: [] });
      await send(courier);
      return bookingOf(order);
    },
    /** Runs the queue once it is time to ask about a lost call. */
    sendLater(courier: string) {
      api.clock.now += ASK_AFTER_MS;
      return send(courier);
    },
    /** Books a parcel, and runs `meanwhile` after the courier has it and before the shop hears so. */
    async bookAround(courier: string, order: Order, meanwhile: () => Promise<unknown>) {
      await queue(courier, [order]);
      const service = connect(api, courierById(courier))!;
      const book: typeof service.book = async (parcel) => {
        const booked = await service.book(parcel);
        await meanwhile();
        return booked;
      };
      await sendBooking(api, { ...service, book }, (await bookingOf(order)).id);
      return bookingOf(order);
    },
    async answer({ id }: { id: number }, answer: string, more: object = {}) {
      const reply = await staff.post(`${ADMIN}/bookings/${id}/answers`, { answer, ...more });
      return reply.statusCode === 204 ? "saved" : reply.json().detail;
    },
    async handOver(...bookings: { id: number }[]) {
      const ids = bookings.map(({ id }) => id);
      return (await staff.post(`${ADMIN}/bookings/handovers`, { ids })).json();
    },
  };
}
