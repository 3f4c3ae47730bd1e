import { expect } from "@playwright/test";
import { test } from "../../src/test";
import { BANGLA, openPackingTable } from "./packing-table";
import { printOut } from "./printer";

test.skip(!process.env.LONG, "A long check");
test.use({ ownShop: {} });

const PAPERS = [
  { name: "A4, 8 to a sheet", millimetres: [210, 297], perSheet: 8 },
  { name: "A4, 4 to a sheet", millimetres: [210, 297], perSheet: 4 },
  { name: "4 × 6 in labels", millimetres: [102, 152], perSheet: 1 },
  { name: "3 × 4 in labels", millimetres: [76, 102], perSheet: 1 },
  { name: "3 × 2 in labels", millimetres: [76, 51], perSheet: 1 },
  { name: "80 mm roll", millimetres: [80, 100], perSheet: 1 },
  { name: "58 mm roll", millimetres: [58, 100], perSheet: 1 },
];

const labelsOf = (orders: { number: string }[]) =>
  `/admin/orders/labels?parcels=${orders.map(({ number }) => number).join()}`;

test("120 labels print on every paper, and every barcode reads", async ({ page, shop, errors }) => {
  errors.allow(/status of 401/);
  const { desk, change, confirmed } = await openPackingTable(page, shop);
  const orders = [];
  const codes: string[] = [];
  for (let index = 0; index < 120; index++) {
    const order = await confirmed(index % 2 ? BANGLA : {});
    const consignment = [undefined, `14241${index}7`, `DL3112${100 + index}VS8TJ`][index % 3];
    if (consignment) await change(order.id, { action: "ship", courier: "RedX", consignment });
    orders.push(order);
    codes.push(consignment ?? order.number);
  }
  await page.goto(labelsOf(orders));

  for (const { name, millimetres, perSheet } of PAPERS) {
    await test.step(name, async () => {
      await desk.field("Paper").selectOption(name);
      await expect(desk.button("Print 120 labels")).toBeVisible();
      expect(await printOut(page)).toMatchObject(
        Array.from({ length: 120 / perSheet }, (_, sheet) => ({
          millimetres,
          codes: codes.slice(sheet * perSheet, (sheet + 1) * perSheet).sort(),
        })),
      );
    });
  }
});

test("long words shrink, or else their label is left out by name", async ({
  page,
  shop,
  errors,
}) => {
  errors.allow(/status of 401/);
  const { desk, change, confirmed, sizes } = await openPackingTable(page, shop);
  const longest = await confirmed({
    name: `${"Mohammad ".repeat(10)}Chowdhury`,
    address: `${"Behind the old mosque, ".repeat(21)}last door`,
  });
  const fullest = await confirmed({
    lines: sizes.slice(0, 20).map(({ sizeId }) => ({ sizeId, quantity: 1 })),
  });
  await change(fullest.id, { action: "ship", courier: "RedX", consignment: "X".repeat(60) });
  await page.goto(labelsOf([longest, fullest]));

  for (const { name } of PAPERS) {
    await test.step(name, async () => {
      await desk.field("Paper").selectOption(name);
      const sheets = await printOut(page);
      const text = sheets.map((sheet) => sheet.text).join();
      const codes = sheets.flatMap((sheet) => sheet.codes);
      if (["A4, 8 to a sheet", "3 × 2 in labels", "58 mm roll"].includes(name)) {
        await expect(page.getByRole("main").getByRole("alert")).toContainText(
          "1001: Its name and address do not fit",
        );
        expect(text).toContain("20 pieces, listed on the packing slip");
        expect(codes).toEqual(["1002"]);
      } else {
        expect(text).toContain(`${longest.address}, Dhaka`);
        expect(codes).toEqual(["1001", "1002"]);
      }
    });
  }
});
