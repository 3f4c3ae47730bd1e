import { expect, type Page } from "@playwright/test";
import type { LocalShop } from "../../src/local-shop";
import { addLogin } from "../../src/pages/admin";
import { AdminOrdersPage } from "../../src/pages/admin-orders";

export const BANGLA = {
  name: "মোছাঃ শ্রাবন্তী চক্রবর্ত্তী",
  address: "বাড়ি ১২/ক, লক্ষ্মীবাজার, সূত্রাপুর, কেন্দ্রীয় ঈদগাহ্‌র দক্ষিণে",
};

/** The owner of the demo shop, signed in, with orders made and changed through the API. */
export async function openPackingTable(page: Page, shop: LocalShop) {
  const desk = new AdminOrdersPage(page);
  await desk.signIn(await addLogin(shop));
  const get = async (path: string) => (await page.request.get(`/api/v1/admin/${path}`)).json();
  async function post(path: string, data: object) {
    const headers = { "x-poshak-admin": "1" };
    const reply = await page.request.post(`/api/v1/admin/${path}`, { data, headers });
    expect(reply.ok(), await reply.text()).toBe(true);
    return reply.json();
  }
  async function change(id: number, made: object) {
    const { version } = await get(`orders/${id}`);
    return post(`orders/${id}/changes`, { version, change: made });
  }
  const sizes: { sizeId: number; stock: number }[] = (await get("order-items?search=shirt")).filter(
    ({ stock }: { stock: number }) => stock > 3,
  );
  let entered = 0;
  return {
    desk,
    get,
    post,
    change,
    sizes,
    /** A confirmed order, of one shirt unless `fields` say otherwise. */
    async confirmed(fields: object = {}) {
      const lines = [{ sizeId: sizes[entered++ % sizes.length]?.sizeId, quantity: 1 }];
      const recipient = { name: "Test Caller", phone: "01812345678", address: "House 3, Road 7" };
      const order = { source: "phone", ...recipient, cityId: 14, lines, ...fields };
      return change((await post("orders", order)).id, { action: "confirm" });
    },
    /** As a scanner does: into whatever has the focus. */
    async scan(...codes: string[]) {
      await page.keyboard.type(codes.map((code) => `${code}\n`).join(""));
    },
  };
}
