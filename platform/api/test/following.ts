import { startCouriers } from "./couriers";
import { ADMIN } from "./order-desk";
import { track } from "./shopping";
import { startTextingShop } from "./texting";

export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;
/** Of every order that `enter` makes. */
export const CALLER = "01812345678";

/** A texting shop with keys for both couriers. Its orders are of two shirts, at Tk 2,480 in all. */
export async function startFollowing(settings: Record<string, string> = {}) {
  const couriers = await startCouriers();
  const shop = await startTextingShop({ ...couriers.settings, ...settings });
  const { api, staff } = shop;
  couriers.serve(api);
  const sizeId = shop.shirt.sizeId("M");
  await api.db.updateTable("sizes").set({ stock: 500 }).where("id", "=", sizeId).execute();
  type Id = "steadfast" | "pathao";

  const confirmed = async () => {
    const order = await shop.enter({ lines: [{ sizeId, quantity: 2 }], email: "a@mail.example" });
    return order.status === "Pending" ? shop.change(order, { action: "confirm" }) : order;
  };
  /** Books a parcel on the courier's own site. */
  const take = (id: Id, reference: string, toCollect = 248_000) =>
    couriers[id].take({
      reference,
      name: "Test Caller",
      phone: CALLER,
      address: "Dhaka",
      toCollect,
    });

  return {
    ...shop,
    steadfast: couriers.steadfast,
    pathao: couriers.pathao,
    confirmed,
    take,
    /** Booked by API, and still in the shop. */
    async booked(id: Id) {
      const order = await confirmed();
      await staff.post(`${ADMIN}/bookings`, { courier: id, parcels: [{ orderId: order.id }] });
      await api.jobs.run(`send-${id}-booking`);
      const { consignment } = couriers[id].parcels.at(-1)!;
      return { order, consignment };
    },
    /** Shipped by staff, who typed the courier and its number. */
    async typed(id: Id) {
      const order = await confirmed();
      const { consignment } = take(id, order.number);
      return {
        order: await shop.change(order, { action: "ship", courier: id, consignment }),
        consignment,
      };
    },
    async wait(ms: number) {
      api.clock.now += ms;
      await api.jobs.run("follow-parcels");
    },
    tracked: (order: { trackingId: string }) => track(api, order.trackingId),
    comingBack: async () => (await staff.get(`${ADMIN}/coming-back`)).json(),
    newsOf: async ({ id }: { id: number }) =>
      (await staff.get(`${ADMIN}/orders/${id}/news`)).json(),
    async stock() {
      const sizes = api.db.selectFrom("sizes").select("stock").where("id", "=", sizeId);
      return (await sizes.executeTakeFirstOrThrow()).stock;
    },
  };
}

export type FollowingShop = Awaited<ReturnType<typeof startFollowing>>;

/** The sum of one kind of entry, in taka. */
export const sumOf = (order: any, kind: string) =>
  order.ledger.reduce((sum, entry) => sum + (entry.kind === kind ? entry.amount : 0), 0);
