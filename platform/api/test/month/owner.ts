import { CAMPAIGN_COSTS } from "@poshak/admin-contracts/campaign-costs";
import { saveCosts } from "../costs";
import { customersOf } from "../customers";
import { dateOf, type Month, ok, taka } from "./open-month";

/** In poisha, which do not divide by the days. `reels` has no cost, and the last row no campaign. */
export const ADVERTS = [
  { campaign: "eid", first: 1, last: 14, amount: 3_000_005 },
  { campaign: "eid", first: 10, last: 30, amount: 1_250_000 },
  { campaign: "boishakh", first: 5, last: 27, amount: 1_999_999 },
  { campaign: undefined, first: 12, last: 12, amount: 250_050 },
];

export async function enterAdvertCosts({ owner }: Month) {
  for (const { campaign, first, last, amount } of ADVERTS) {
    const span = { firstDay: dateOf(first), lastDay: dateOf(last) };
    const cost = { campaign: campaign?.toUpperCase(), amount: taka(amount), ...span };
    await ok(owner.post(CAMPAIGN_COSTS, cost));
  }
}

export async function changeCost(month: Month, product: string, cost: number) {
  const items = month.items.filter((item) => item.product === product);
  for (const item of items) item.cost = cost;
  const costs = Object.fromEntries(items.map(({ size }) => [size, taka(cost)]));
  await saveCosts(month.owner, items[0]!.productId, costs);
  month.dice.note("cost price changed");
}

/** A shopper from a campaign, whose only order is over, asks to be forgotten. */
export async function eraseCustomer(month: Month) {
  const all = month.all();
  const { phone } = all.findLast(
    (one) =>
      one.campaign &&
      one.day < month.day - 10 &&
      one.parcels.length === 1 &&
      one.parcels[0]!.paidAtDoor > 0 &&
      one.owed >= 0 &&
      all.every((other) => other === one || other.phone !== one.phone),
  )!;
  await ok(customersOf(month.api, month.owner).erase(phone));
  month.dice.note("customer erased");
}
