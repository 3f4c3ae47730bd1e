import { parse } from "csv-parse/sync";
import { readSheet } from "read-excel-file/node";
import { expect, test } from "vitest";
import { ADMIN, openOrderDesk, TO_COMPLETED } from "../../../test/order-desk";

const rowsOf = (reply: { body: string }): any[] => parse(reply.body, { bom: true, columns: true });
const hostile = {
  name: "=1+1",
  address: '@SUM(A1), "Road" 7\nবাড়ি ৩',
  note: "-2+3",
  thana: "+Mirpur",
};

test("the export keeps text as text and phones' zeros, and its amounts as numbers", async () => {
  const { staff, enter, change } = await openOrderDesk();
  await change(await enter(hostile), { action: "advance", method: "bKash", amount: 200 });
  await change(await enter(), { action: "cancel" });

  expect(rowsOf(await staff.get(`${ADMIN}/orders.csv?queue=Pending`))).toMatchObject([
    {
      Invoice: "1001",
      Placed: "2026-03-10 12:00",
      Name: "'=1+1",
      Phone: "'01812345678",
      Address: `'${hostile.address}`,
      Thana: "'+Mirpur",
      City: "Dhaka",
      Note: "'-2+3",
      Items: "1 × Oxford Shirt (Navy, M)",
      Total: "1280",
      "To collect": "1080",
      "Payment status": "Partly paid",
    },
  ]);
});

test("a courier's sheet has the balance, an 11-digit phone, and no live formula", async () => {
  const { staff, enter, change } = await openOrderDesk();
  const advance = { action: "advance", method: "bKash", amount: 200 };
  await change(await enter(hostile), advance, { action: "confirm" });
  await enter();
  const address = '@SUM(A1), "Road" 7 বাড়ি ৩, +Mirpur, Dhaka';

  expect(rowsOf(await staff.get(`${ADMIN}/courier-sheets/steadfast`))).toEqual([
    {
      Invoice: "1001",
      Name: "'=1+1",
      Address: `'${address}`,
      Phone: "01812345678",
      Amount: "1080",
      Note: "'-2+3",
    },
  ]);
  expect(rowsOf(await staff.get(`${ADMIN}/courier-sheets/pathao`))).toMatchObject([
    {
      "RecipientPhone(*)": "01812345678",
      "RecipientCity(*)": "Dhaka",
      "AmountToCollect(*)": "1080",
    },
  ]);
  const workbook = await staff.get(`${ADMIN}/courier-sheets/steadfast?format=xlsx`);
  const [, row] = await readSheet(workbook.rawPayload);
  expect(row).toEqual(["1001", "=1+1", address, "01812345678", 1080, "-2+3"]);
});

test("orders that a courier would reject are named, and left out of its sheet", async () => {
  const { staff, enter, change } = await openOrderDesk();
  const faults = [
    {},
    { name: "Al" },
    { thana: "" },
    { address: "x".repeat(240) },
    { cityId: null },
  ];
  for (const fault of faults) {
    await change(await enter({ thana: "Mirpur", ...fault }), { action: "confirm" });
  }
  await enter();
  const check = async (path: string) => {
    const { refused } = (await staff.get(`${ADMIN}/courier-sheets/${path}`)).json();
    return refused.map(({ number, reason }: any) => `${number} ${reason}`);
  };

  expect(await check("pathao/check")).toEqual([
    "1002 The name is shorter than 3 characters.",
    "1003 It has no thana, which Pathao needs as the zone.",
    "1004 The address is longer than 220 characters.",
    "1005 It needs an address and a city.",
  ]);
  expect(await check("steadfast/check?ids=2,4,6")).toEqual([
    "1004 The address is longer than 250 characters.",
    "1006 It is Pending.",
  ]);
  expect(rowsOf(await staff.get(`${ADMIN}/courier-sheets/pathao`))).toHaveLength(1);
});

test("each exchange goes to the courier as a parcel of its own", async () => {
  const { staff, shirt, enter, change } = await openOrderDesk();
  const lines = [{ sizeId: shirt.sizeId("M"), quantity: 2 }];
  const order = await change(await enter({ thana: "Mirpur", lines }), ...TO_COMPLETED);
  const exchangeFor = (size) => ({
    action: "return",
    returned: [{ lineId: order.lines[0].id, quantity: 1, restock: true }],
    replacements: [{ sizeId: shirt.sizeId(size), quantity: 1 }],
    deliveryCharge: 160,
  });
  const sheet = async () =>
    rowsOf(await staff.get(`${ADMIN}/courier-sheets/pathao?ids=${order.id}`));
  const exchanged = await change(order, exchangeFor("L"));
  expect(await sheet()).toMatchObject([
    {
      MerchantOrderId: "1001-X1",
      ItemDesc: "1 × Oxford Shirt (Navy, L)",
      "AmountToCollect(*)": "80",
    },
  ]);
  await change(exchanged, exchangeFor("M"));
  expect(await sheet()).toMatchObject([
    { MerchantOrderId: "1001-X2", ItemDesc: "1 × Oxford Shirt (Navy, M)" },
  ]);
});

test("an export longer than one batch has every order once", async () => {
  const { api, staff, enter } = await openOrderDesk();
  await enter();
  const { id, ...first } = await api.db.selectFrom("orders").selectAll().executeTakeFirstOrThrow();
  const copies = Array.from({ length: 600 }, (_, n) => ({
    ...first,
    publicId: `copy-${n}`,
    trackingId: `COPY-${n}`,
  }));
  await api.db.insertInto("orders").values(copies).execute();
  const numbers = rowsOf(await staff.get(`${ADMIN}/orders.csv`)).map((row) => Number(row.Invoice));
  expect(numbers).toEqual(Array.from({ length: 601 }, (_, index) => 1001 + index));
});
