import { PROMISES } from "@poshak/admin-contracts/promises";
import { WARNINGS } from "@poshak/admin-contracts/safeguards";
import { expect, test } from "vitest";
import { promise } from "../../test/promises";
import { signIn } from "../../test/sign-in";
import { startApi } from "../../test/start-api";

async function openShop() {
  const api = await startApi();
  const shown = async () => (await api.app.inject("/api/v1/shop")).json().promises;
  return { api, owner: await signIn(api), shown };
}

test("a save takes effect at once, and keeps what it does not name", async () => {
  const { owner, shown } = await openShop();
  expect(await shown()).toBeUndefined();
  await promise(owner, { freeDeliveryFrom: 2500 });
  await promise(owner, { returnDays: 0 });
  const settings = (await owner.get("/api/v1/admin/settings")).json();
  expect((await owner.put("/api/v1/admin/settings", settings)).statusCode).toBe(200);
  expect(await shown()).toMatchObject({
    dhakaDays: 5,
    outsideDays: 10,
    returnDays: 0,
    freeDeliveryFrom: 2500,
  });
});

test("only a change moves the date from which they apply", async () => {
  const { api, owner, shown } = await openShop();
  await promise(owner, { returnDays: 7 });
  const { since } = await shown();
  api.clock.now += 1000;
  await promise(owner, { returnDays: 7 });
  expect((await shown()).since).toBe(since);
  await promise(owner, { returnDays: 8 });
  expect((await shown()).since).toBeGreaterThan(since);
});

test("a policy that says otherwise is pointed out, until the promises agree with it", async () => {
  const { owner } = await openShop();
  const warned = async () => (await owner.get(WARNINGS)).json().map(({ kind }) => kind);
  expect(await warned()).not.toContain("promises");
  const text = "Welcome. Return it within 7 days.\n- Dhaka in {dhakaDays} days";
  await owner.put("/api/v1/admin/policies/return-refund/en", { text });
  expect(await warned()).toContain("promises");
  expect((await owner.get(PROMISES)).json().doubts).toMatchObject([
    { sentence: "Return it within 7 days.", reason: "You take returns within 3 days." },
  ]);
  expect((await promise(owner, { returnDays: 7 })).doubts).toEqual([]);
  expect(await warned()).not.toContain("promises");
});

test("bad figures, and staff, are refused", async () => {
  const { api, owner, shown } = await openShop();
  const bad = [
    { dhakaDays: 0 },
    { outsideDays: 31 },
    { returnDays: 1.5 },
    { freeDeliveryFrom: 0 },
    { since: 1 },
  ];
  for (const body of bad) expect((await owner.put(PROMISES, body)).statusCode).toBe(400);
  const staff = await signIn(api, "staff");
  expect((await staff.put(PROMISES, { returnDays: 9 })).statusCode).toBe(403);
  expect(await shown()).toBeUndefined();
});

test("saves of different promises at one moment undo nothing", async () => {
  const { owner, shown } = await openShop();
  const all = { dhakaDays: 2, outsideDays: 4, returnDays: 14, freeDeliveryFrom: 3000 };
  await Promise.all(Object.entries(all).map(([name, value]) => promise(owner, { [name]: value })));
  expect(await shown()).toMatchObject(all);
});
