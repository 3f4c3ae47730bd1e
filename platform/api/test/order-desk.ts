import { expect } from "vitest";
import { DHAKA, makeProduct } from "./shopping";
import { signIn } from "./sign-in";
import { startApi } from "./start-api";

export const ADMIN = "/api/v1/admin";
export const TO_SHIPPED = [{ action: "confirm" }, { action: "ship", courier: "Steadfast" }];
export const TO_DELIVERED = [...TO_SHIPPED, { action: "deliver" }];
export const TO_COMPLETED = [...TO_DELIVERED, { action: "cash", method: "Cash" }];

/** Pieces of an order's first line, as a return names them. */
export const back = (order: any, quantity = 1, restock = true) => ({
  lineId: order.lines[0].id,
  quantity,
  restock,
});

/** A shop with one shirt at Tk 1,200, and a member of staff at its orders. */
export async function openOrderDesk(settings: Record<string, string> = {}) {
  const api = await startApi(settings);
  const staff = await signIn(api, "staff");
  const shirt = await makeProduct(api);

  const read = async (order: { id: number }) =>
    (await staff.get(`${ADMIN}/orders/${order.id}`)).json();
  const attempt = async (order: { id: number }, change: object) => {
    const { version } = await read(order);
    return (await staff.post(`${ADMIN}/orders/${order.id}/changes`, { version, change })).json();
  };
  return {
    api,
    staff,
    shirt,
    read,
    /** The reply to a change, whatever it says. */
    attempt,
    /** The order after changes that must all succeed. */
    async change(order: { id: number }, ...changes: object[]) {
      for (const change of changes) expect(await attempt(order, change)).toHaveProperty("version");
      return read(order);
    },
    /** A phone order of one shirt in M to Dhaka, unless `changes` say otherwise. */
    async enter(changes: object = {}) {
      const reply = await staff.post(`${ADMIN}/orders`, {
        source: "phone",
        name: "Test Caller",
        phone: "01812345678",
        address: "House 3, Road 7",
        cityId: DHAKA,
        lines: [{ sizeId: shirt.sizeId("M"), quantity: 1 }],
        ...changes,
      });
      return reply.json();
    },
  };
}
