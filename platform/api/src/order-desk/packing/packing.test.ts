import { expect, test } from "vitest";
import { ADMIN, back, openOrderDesk, TO_DELIVERED, TO_SHIPPED } from "../../../test/order-desk";
import { makeProduct } from "../../../test/shopping";

const CONFIRM = { action: "confirm" };

async function openTable() {
  const desk = await openOrderDesk();
  const { api, staff, enter, change } = desk;
  const get = async (path: string) => (await staff.get(`${ADMIN}/${path}`)).json();
  return {
    ...desk,
    pickList: (parcels: string) => get(`pick-list?parcels=${parcels}`),
    labels: (parcels: string) => get(`labels?parcels=${parcels}`),
    scan: (code: string) => get(`scan?code=${encodeURIComponent(code)}`),
    confirmed: async (fields?: object) => change(await enter(fields), CONFIRM),
    hold: ({ id }: { id: number }) =>
      api.db.updateTable("orders").set({ attention: "Call first." }).where("id", "=", id).execute(),
  };
}

test("a pick list sums by product and size, with replacements and without what came back", async () => {
  const { api, enter, change, confirmed, pickList, shirt } = await openTable();
  const tee = await makeProduct(api, { name: "Crew Tee", stock: { XL: 9, S: 9, M: 9 } });
  const of = (size: string, quantity: number) => ({ sizeId: tee.sizeId(size), quantity });
  await confirmed({ lines: [of("XL", 1), of("M", 2), { sizeId: shirt.sizeId("L"), quantity: 1 }] });
  await confirmed({ lines: [of("M", 1), of("S", 1)] });
  const sold = await change(await enter(), ...TO_DELIVERED);
  const swapped = await change(sold, {
    action: "return",
    returned: [back(sold)],
    replacements: [of("M", 3)],
  });
  const unwanted = { lineId: swapped.lines[1].id, quantity: 1, restock: true };
  await change(sold, { action: "return", returned: [unwanted] });

  expect(await pickList("1001,1002,1003-X1,1002")).toMatchObject({
    parcels: ["1001", "1002", "1003-X1"],
    leftOut: [],
    items: [
      {
        name: "Crew Tee",
        colour: "Navy",
        picture: "https://pictures.example/navy.jpg",
        sizes: [
          { size: "S", quantity: 1, sku: tee.sku, parcels: ["1002"] },
          { size: "M", quantity: 5, parcels: ["1001", "1002", "1003-X1"] },
          { size: "XL", quantity: 1 },
        ],
      },
      { name: "Oxford Shirt", sizes: [{ size: "L", quantity: 1 }] },
    ],
  });
});

test("what must not leave is neither picked nor labelled, and its scan says why", async () => {
  const { enter, change, confirmed, hold, pickList, labels, scan } = await openTable();
  await enter();
  await change(await confirmed(), { action: "cancel" });
  await hold(await confirmed());
  await confirmed({ address: "", cityId: null });
  const reasons = [/not been confirmed/, /cancelled/, /on hold: Call first/, /needs an address/];
  const leftOut = [...reasons, /no such parcel/].map((reason) => ({
    reason: expect.stringMatching(reason),
  }));

  const batch = "1001,1002,1003,1004,1004-X1";
  expect(await pickList(batch)).toMatchObject({ items: [], leftOut });
  expect(await labels(batch)).toMatchObject({ labels: [], leftOut });
  for (const [index, reason] of reasons.entries()) {
    expect(await scan(`100${index + 1}`)).toMatchObject([{ stop: expect.stringMatching(reason) }]);
  }
});

test("a parcel that was shipped by sheet has a label, and nothing left to pick", async () => {
  const { change, confirmed, pickList, labels } = await openTable();
  const advance = { action: "advance", method: "bKash", amount: 280 };
  await change(await confirmed(), advance, { action: "ship", courier: "RedX", consignment: "R-1" });

  expect((await labels("1001")).labels).toMatchObject([
    {
      name: "Test Caller",
      city: "Dhaka",
      toCollect: 1000,
      courier: "RedX",
      consignment: "R-1",
      contents: "1 × Oxford Shirt (Navy, M)",
    },
  ]);
  expect((await pickList("1001")).items).toEqual([]);
});

test("a scan knows a parcel by any of its codes, however they are typed", async () => {
  const { enter, change, confirmed, scan, shirt } = await openTable();
  const ship = { action: "ship", courier: "RedX", consignment: "Rx-77a" };
  const order = await change(await confirmed(), ship, { action: "deliver" });
  const replacements = [{ sizeId: shirt.sizeId("L"), quantity: 1 }];
  await change(order, { action: "return", returned: [back(order)], replacements });
  await change(await enter(), CONFIRM, { ...TO_SHIPPED[1], consignment: "1003" });
  await enter();
  const found = async (code: string) =>
    (await scan(code)).map(({ label }: any) => label.number).sort();

  for (const code of ["1001", " #1001 ", "১০০১", "rX-৭৭A"])
    expect(await found(code)).toEqual(["1001"]);
  for (const code of ["1001-X1", "1001x1", "১০০১ - x১"])
    expect(await found(code)).toEqual(["1001-X1"]);
  expect(await found(order.trackingId.toLowerCase().replaceAll("-", " "))).toEqual([
    "1001",
    "1001-X1",
  ]);
  expect(await found("1003")).toEqual(["1002", "1003"]);
  for (const code of ["100", "1001-X2", "%", "999999999", "Test Caller"]) {
    expect(await found(code)).toEqual([]);
  }
});

test("a scan says when a parcel has changed since its label was printed", async () => {
  const { staff, change, confirmed, labels, scan } = await openTable();
  const order = await confirmed();
  const print = async () => staff.put(`${ADMIN}/labels`, await labels("1001"));
  const oldLabel = async () => (await scan("1001"))[0].oldLabel;

  await print();
  await change(order, { action: "note", text: "Fragile" });
  expect(await oldLabel()).toBeNull();
  await change(order, { action: "advance", method: "bKash", amount: 80 });
  expect(await oldLabel()).toMatch(/changed since its label was printed/);
  await print();
  expect(await oldLabel()).toBeNull();
});

test("a batch can have 500 parcels and no more", async () => {
  const { staff, confirmed, labels } = await openTable();
  await confirmed();
  const batch = (length: number) => Array.from({ length }, (_, index) => 1001 + index).join();
  expect((await labels(batch(500))).leftOut).toHaveLength(499);
  expect((await staff.get(`${ADMIN}/labels?parcels=${batch(501)}`)).statusCode).toBe(400);
});
