import { PAYOUTS_API } from "@poshak/admin-contracts/payouts";
import { REPORTS } from "@poshak/admin-contracts/reports";
import { parse } from "csv-parse/sync";
import { expect, test } from "vitest";
import { back } from "../../test/order-desk";
import { openPayouts } from "../../test/payouts";

test("a fee that an accepted payout leaves unsaid is missing, and one of 0 is known", async () => {
  const shop = await openPayouts();
  for (let count = 0; count < 4; count++) await shop.delivered();
  const listed = async () =>
    parse((await shop.owner.get(`${REPORTS}/missing-fees.csv`)).body, { bom: true, columns: true });
  const fees = async () => {
    const { whole } = await shop.get(`${REPORTS}/profit?by=courier`);
    expect(await listed()).toHaveLength(whole.parcelsWithoutFee);
    return [whole.courierFees, whole.parcelsWithoutFee];
  };
  const id = await shop.load("P1", [
    ["C1001", 1280],
    ["C1002", 1280, 60],
    ["C1003", 1280, 0, 0],
  ]);
  await shop.accept(id);
  expect(await fees()).toEqual([60, 3]);
  expect(await listed()).toMatchObject([
    { Parcel: "1001", State: "Delivered", Courier: "RedX", Consignment: "C1001" },
    { Parcel: "1002", "Fees so far": "60" },
    { Parcel: "1004", "Fees so far": "" },
  ]);
  expect((await shop.staff.get(`${REPORTS}/missing-fees.csv`)).statusCode).toBe(403);
  await shop.accept(await shop.load("Copy", [["C1001", 1280, 0, 0]]));
  await shop.owner.put(`${PAYOUTS_API}/${id}/banked`, { banked: 3700 });
  expect(await fees()).toEqual([60, 3]);
  await shop.accept(id);
  expect(await fees()).toEqual([140, 1]);

  await shop.accept(await shop.load("P2", [["C1004", 1280, 60, 12.8]]));
  expect(await fees()).toEqual([212.8, 0]);
  await shop.reverse({ id: 4 }, "cash");
  expect(await fees()).toEqual([140, 1]);
});

test("the payouts' file has the money that is on no order", async () => {
  const shop = await openPayouts();
  await shop.delivered();
  const lines = ["C1001", "X9"].map((consignment) => [consignment, 1280, 60, 12.8]);
  const id = await shop.load("P1", lines, { net: 2364.4 });
  await shop.accept(id);
  await shop.owner.post(`${PAYOUTS_API}/${id}/give-up`, { amount: 50 });
  await shop.load("Copy", lines.slice(0, 1));
  const read = async (query = "") => {
    const { body } = await shop.owner.get(`${REPORTS}/payouts.csv${query}`);
    return parse(body, { bom: true, columns: true, cast: true });
  };
  expect(await read()).toMatchObject([
    {
      ...{ Payout: "P1", State: "accepted", Net: 2364.4, "On orders": 1207.2 },
      ...{ "Unknown parcels": 1207.2, Unexplained: -50, "Given up": 50 },
    },
    { Payout: "COPY", State: "open", "On orders": 0, Repeated: 1207.2 },
  ]);
  expect(await read("?period=last-month")).toEqual([]);
  expect((await shop.staff.get(`${REPORTS}/payouts.csv`)).statusCode).toBe(403);
});

test("a parcel lacks its fee once, though its replacement's is known", async () => {
  const shop = await openPayouts();
  const order = await shop.delivered();
  const replacements = [{ sizeId: shop.tee.sizeId("M"), quantity: 1 }];
  await shop.change(
    order,
    { action: "return", returned: [back(order)], replacements },
    { action: "ship", courier: "RedX", consignment: "X1" },
    { action: "deliver" },
  );
  await shop.accept(await shop.load("P1", [["C1001", 1280, 50]]));
  await shop.reverse(order, "courier-fee");
  await shop.accept(await shop.load("P2", [["X1", 0, 60, 0]]));
  const { whole } = await shop.get(`${REPORTS}/profit`);
  expect(whole).toMatchObject({ courierFees: 60, parcelsWithoutFee: 1 });
});
