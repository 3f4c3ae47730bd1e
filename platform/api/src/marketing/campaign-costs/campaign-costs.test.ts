import { CAMPAIGN_COSTS } from "@poshak/admin-contracts/campaign-costs";
import { expect, test } from "vitest";
import { openOrderDesk } from "../../../test/order-desk";
import { signIn } from "../../../test/sign-in";
import { saveLanding } from "../../orders/landings";
import { readLanding } from "../landings/read-landing";
import { dailyCampaignCosts } from "./daily-costs";

const EID = { campaign: "Eid", firstDay: "2026-02-27", lastDay: "2026-03-01", amount: 100.01 };

async function openShop() {
  const desk = await openOrderDesk();
  const owner = await signIn(desk.api);
  const add = async (changes = {}) =>
    (await owner.post(CAMPAIGN_COSTS, { ...EID, ...changes })).json();
  const list = async () => (await owner.get(CAMPAIGN_COSTS)).json();
  const daily = async (from: string, to: string) =>
    (await dailyCampaignCosts(desk.api.db, { from, to })).map((row) => Object.values(row));
  return { ...desk, owner, add, list, daily };
}

test("a span's cost is spread to the poisha, the same whichever period asks", async () => {
  const { add, daily } = await openShop();
  await add();
  await add({ campaign: " EID ", firstDay: "2026-03-01", lastDay: null, amount: 5 });
  await add({ campaign: "", firstDay: "2026-03-02", lastDay: null, amount: 0 });

  expect(await daily("2026-02-01", "2026-02-28")).toEqual([
    ["2026-02-27", "eid", 3334],
    ["2026-02-28", "eid", 3334],
  ]);
  expect(await daily("2026-03-01", "2026-03-31")).toEqual([
    ["2026-03-01", "eid", 3333 + 500],
    ["2026-03-02", null, 0],
  ]);
});

test("a campaign is suggested and matched as its orders are grouped", async () => {
  const { api, enter, add, list } = await openShop();
  const landing = readLanding(new URLSearchParams("utm_campaign=ঈদ+Sale"), api.now());
  await saveLanding(api.db, (await enter()).id, landing!);
  await add({ campaign: "ঈদ \u00a0SALE" });
  await add({ campaign: "Boishakh" });

  expect(await list()).toMatchObject({
    items: [
      { campaign: "boishakh", hasOrders: false },
      { campaign: "ঈদ sale", hasOrders: true, amount: 100.01 },
    ],
    suggestions: ["ঈদ sale", "boishakh"],
  });
});

test("a cost is added once, corrected unless another owner was first, and deleted", async () => {
  const { api, owner, list } = await openShop();
  const headers = { ...owner.headers, "idempotency-key": "one" };
  const send = () => api.app.inject({ method: "POST", url: CAMPAIGN_COSTS, headers, payload: EID });
  await Promise.all([send(), send()]);
  const { items } = await list();
  expect(items).toHaveLength(1);

  const url = `${CAMPAIGN_COSTS}/${items[0].id}`;
  await owner.put(url, { ...items[0], amount: 250 });
  expect((await owner.put(url, { ...items[0], amount: 9 })).json().code).toBe("changed-meanwhile");
  expect((await list()).items).toMatchObject([{ amount: 250 }]);

  await owner.delete(url);
  expect((await list()).total).toBe(0);
  expect((await owner.put(url, EID)).statusCode).toBe(404);
});

test("impossible days and amounts are refused at their field", async () => {
  const { add, list } = await openShop();
  const faults = [
    { lastDay: "2026-02-26" },
    { lastDay: "2027-02-28" },
    { firstDay: "2026-02-30" },
    { firstDay: "0026-02-27" },
    { amount: -1 },
  ];
  for (const fault of faults) {
    expect((await add(fault)).problems[0].field).toBe(Object.keys(fault)[0]);
  }
  expect((await list()).total).toBe(0);
});
