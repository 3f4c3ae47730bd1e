import { expect } from "@playwright/test";
import { startPathao } from "../../../platform/api/test/stand-ins/pathao";
import { test as base } from "../../src/test";
import { openPackingTable } from "./packing-table";
import { printOut } from "./printer";

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from it
  async ownShop({}, use) {
    const pathao = await startPathao();
    await use({ settings: pathao.settings });
    await pathao.close();
  },
});
test.skip(!process.env.LONG, "A long check");

test("a booked parcel's printed barcode hands it to its courier", async ({
  page,
  shop,
  errors,
}) => {
  errors.allow(/status of 401/);
  const { desk, get, post, confirmed, scan } = await openPackingTable(page, shop);
  await confirmed({ thana: "Dhanmondi" });
  await post("bookings", { courier: "pathao", parcels: [{ orderId: 1 }] });
  await expect.poll(async () => (await get("labels?parcels=1001")).leftOut).toEqual([]);

  await page.goto("/admin/orders/labels?parcels=1001");
  await desk.field("Paper").selectOption("3 × 2 in labels");
  const [consignment] = (await printOut(page)).flatMap(({ codes }) => codes);
  await desk.goTo("Scan");
  await scan(consignment);
  await desk.button("Hand over to Pathao").dblclick();
  await expect(page.getByRole("heading", { name: "Handed over", exact: true })).toBeVisible();
  expect(await get("orders/1")).toMatchObject({
    status: "Shipped",
    courier: "Pathao",
    consignment,
  });
});
