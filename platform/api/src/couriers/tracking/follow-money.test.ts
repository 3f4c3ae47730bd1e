import { expect, test } from "vitest";
import { startFollowing, sumOf } from "../../../test/following";
import type { ParcelNews } from "../service";
import { hearNews } from "./hear-news";

const UNSAID = { reference: null, words: "", at: null, collected: null, deliveryFee: null };

test.each([
  ["staff", "courier"],
  ["the courier", "courier"],
  ["the courier", "consignment"],
])(
  "cash is collected once if %s told of the delivery, and its %s is then edited",
  async (who, field) => {
    const shop = await startFollowing();
    const { order, consignment } = await shop.booked("pathao");
    const say = (news: Pick<ParcelNews, "progress"> & Partial<ParcelNews>) =>
      hearNews(shop.api, "pathao", { ...UNSAID, consignment, payout: null, ...news });
    const change = async (what: object) => shop.change(await shop.read(order), what);
    await say({ progress: "picked-up" });
    await (who === "staff" ? change({ action: "deliver" }) : say({ progress: "delivered" }));
    await change({ action: "shipment", courier: "Pathao", consignment, [field]: "Pathao Express" });
    await say({ progress: "delivered", collected: 248_000, payout: "X1" });
    expect(sumOf(await shop.read(order), "collected")).toBe(2480);
  },
);
