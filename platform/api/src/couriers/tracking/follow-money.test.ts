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

test.each([
  ["the same amount", { collected: 200_000 }, 2000],
  ["no amount", {}, 2000],
  ["a short payout", { collected: 150_000, payout: "X1" }, 2000],
  ["another amount", { collected: 210_000 }, 2100],
])("a delivered parcel's old number enters only the difference, for %s", async (_, news, sum) => {
  const shop = await startFollowing();
  const { order, consignment } = await shop.booked("pathao");
  await shop.change(
    await shop.read(order),
    { action: "ship", courier: "Pathao", consignment },
    { action: "deliver", collected: 2000 },
    { action: "shipment", courier: "Pathao", consignment: "NEW1" },
    { action: "shipment", courier: "Pathao", consignment: "NEW2" },
  );
  const delivered = { ...UNSAID, consignment, progress: "delivered", payout: null } as const;
  await hearNews(shop.api, "pathao", { ...delivered, ...news });
  expect(sumOf(await shop.read(order), "collected")).toBe(sum);
});
