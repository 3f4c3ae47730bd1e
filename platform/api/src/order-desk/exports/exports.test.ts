import { parse } from "csv-parse/sync";
import { readSheet } from "read-excel-file/node";
import { expect, test } from "vitest";
import { ADMIN, openOrderDesk, TO_COMPLETED } from "../../../test/order-desk";
import { placeOrder } from "../../../test/shopping";
import { listCities } from "../../places/cities";
import { saveSettings } from "../../shop/save-settings";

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

test("each courier that is listed has a sheet, and no other has", async () => {
  const { staff } = await openOrderDesk();
  const couriers = (await staff.get(`${ADMIN}/couriers`)).json();
  expect(couriers).toContainEqual(expect.objectContaining({ id: "pathao", name: "Pathao" }));
  const statusOf = async (id) => (await staff.get(`${ADMIN}/courier-sheets/${id}`)).statusCode;
  for (const { id } of couriers) expect(await statusOf(id)).toBe(200);
  expect(await statusOf("pigeon")).toBe(400);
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
    { thana: "", address: "Behind the big mosque" },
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
    "1004 The address is longer than 220 characters.",
    "1005 It needs an address and a city.",
  ]);
  expect(await check("steadfast/check?ids=2,4,6")).toEqual([
    "1004 The address is longer than 250 characters.",
    "1006 It is Pending.",
  ]);
  expect(rowsOf(await staff.get(`${ADMIN}/courier-sheets/pathao`))).toMatchObject([
    { MerchantOrderId: "1001", "RecipientZone(*)": "Mirpur" },
    { MerchantOrderId: "1003", "RecipientZone(*)": "" },
  ]);
  expect((await staff.get(`${ADMIN}/courier-sheets/pathao/check`)).json()).toMatchObject({
    accepted: 2,
    incomplete: [{ number: "1003", reason: "It has no thana, so its zone is blank." }],
  });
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
    { MerchantOrderId: "1001-X1", "AmountToCollect(*)": "80" },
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

test("confirmed web orders give Pathao rows with no editing, under the store's own name", async () => {
  const { api, staff, shirt, change } = await openOrderDesk();
  await saveSettings(api.db, { pickupStore: "Poshak Banani" });
  const cities = await listCities(api.db);
  const places = [
    ["Dhaka", { ADDRESS: "House 12, Road 5, Dhanmondi" }, "Dhaka", "Dhanmondi"],
    ["Chattogram", { THANA: "খুলশী" }, "Chittagong", "Khulshi"],
    ["Cumilla", { THANA: "Laksam" }, "Comilla", "Laksam"],
    ["Barishal", { THANA: "Kotwali" }, "Barisal", "Kotwali"],
    ["Jashore", { THANA: "Benapole" }, "Jessore", "Benapole"],
    ["Bogura", { THANA: "Sherpur" }, "Bogra", "Sherpur"],
  ] as const;
  for (const [index, [district, typed]] of places.entries()) {
    const { id: CITY_ID, deliveryCharge } = cities.find(({ name }) => name === district)!;
    const Shipment = { CITY_ID, PHONE: `0171234567${index}`, ...typed };
    const TOTAL_AMOUNT = 1200 + deliveryCharge / 100;
    const order = await placeOrder(api, [shirt.line(index % 2 ? "M" : "L")], {
      Shipment,
      TOTAL_AMOUNT,
    });
    await change(order, { action: "confirm" });
  }
  expect(rowsOf(await staff.get(`${ADMIN}/courier-sheets/pathao`))).toMatchObject(
    places.map(([, , city, zone]) => ({
      StoreName: "Poshak Banani",
      "RecipientCity(*)": city,
      "RecipientZone(*)": zone,
    })),
  );
  expect((await api.app.inject("/api/v1/shop")).body).not.toContain("Poshak Banani");
});
