import { ownerApi } from "poshak/remote-kit/testing/calls";

async function post(path: string, body: object): Promise<any> {
  return (await ownerApi({ method: "POST", path: `/api/v1/admin${path}`, body })).body;
}

/** Enters an order for one Oxford shirt to Dhaka, as staff would, and makes the given changes to it. */
export async function enterOrder(...changes: (object | ((order: any) => object))[]) {
  const { body: sizes } = await ownerApi({
    path: "/api/v1/admin/order-items",
    query: { search: "SH-201" },
  });
  const { sizeId } = (sizes as any[]).reduce((most, size) =>
    size.stock > most.stock ? size : most,
  );
  const buyer = { name: "Test Shopper", phone: "01812345678", address: "Road 1", cityId: 1 };
  const order = await post("/orders", {
    ...buyer,
    source: "messenger",
    lines: [{ sizeId, quantity: 1 }],
  });
  for (const [version, change] of changes.entries()) {
    await post(`/orders/${order.id}/changes`, {
      version,
      change: typeof change === "function" ? change(order) : change,
    });
  }
  return order;
}
