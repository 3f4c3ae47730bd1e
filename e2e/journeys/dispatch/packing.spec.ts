import { expect } from "@playwright/test";
import { expectAccessible } from "../../src/checks";
import { PHONE } from "../../src/config";
import { test } from "../../src/test";
import { BANGLA, openPackingTable } from "./packing-table";
import { deviceFontsOf, printOut, watchPrinting } from "./printer";

test.use({ ownShop: {}, viewport: PHONE });

test("a batch is picked, labelled, scanned out and scanned back", async ({
  page,
  shop,
  errors,
}) => {
  errors.allow(/status of 401|ERR_FAILED/);
  const prints = await watchPrinting(page);
  const { desk, get, change, confirmed, scan, sizes } = await openPackingTable(page, shop);
  const lines = [{ sizeId: sizes[0]?.sizeId, quantity: 2 }];
  const first = await confirmed({ ...BANGLA, lines });
  for (let count = 0; count < 3; count++) await confirmed();
  const latest = desk.panel("Latest scan");

  await test.step("the pick list sums the batch, and keeps its ticks", async () => {
    await desk.goTo("Orders");
    await page.getByLabel("Select all").check();
    await page.getByRole("link", { name: "Pick list" }).click();
    await expect(page.getByText("5 pieces for 4 parcels")).toBeVisible();
    await page.getByRole("checkbox", { name: "for 1001" }).check();
    await page.reload();
    await expect(page.getByRole("main").getByRole("status")).toHaveText("2 picked");
    await expectAccessible(page);
  });

  await test.step("one tap prints the labels, and a reload prints no more", async () => {
    await page.getByRole("link", { name: "Labels" }).click();
    await expect.poll(prints).toBe(1);
    await desk.field("Paper").selectOption("58 mm roll");
    await page.reload();
    await expect(desk.field("Paper")).toHaveValue("58");
    expect(await prints()).toBe(1);
    await expectAccessible(page);
  });

  await test.step("each has its own page, a barcode that reads, and the shop's Bangla font", async () => {
    const sheets = await printOut(page);
    expect(sheets).toMatchObject(
      ["1001", "1002", "1003", "1004"].map((code) => ({ millimetres: [58, 100], codes: [code] })),
    );
    expect(sheets[0]?.text).toContain(`Collect Tk ${first.toCollect.toLocaleString("en-IN")}`);
    expect(await deviceFontsOf(page, "article :is(p, strong, span)")).toEqual([]);
  });

  await test.step("a parcel is handed over once, though the reply is lost", async () => {
    await desk.goTo("Scan");
    await expect(desk.field("Scan or type a code")).toBeFocused();
    await page.keyboard.insertText("১০০১");
    await page.keyboard.press("Enter");
    await desk.button("Choose the courier").click();
    await desk.fill({ Courier: "RedX" });
    await desk.confirm("Save");
    await page.route("**/changes", (route) => route.fetch().then(() => route.abort()), {
      times: 1,
    });
    await desk.button("Hand over to RedX").click();
    await expect(latest.getByRole("heading")).toHaveText("Handed over");
    await expect(desk.field("Scan or type a code")).toBeFocused();
  });

  await test.step("a fast scanner hands over only what may leave, each once", async () => {
    await change(3, { action: "cancel" });
    await change(4, { action: "edit", address: "Another road" });
    await desk.field("Hand over as I scan").check();
    // The shop answers nothing until all five have been scanned.
    let release = () => {};
    const scanned = new Promise<void>((resolve) => (release = resolve));
    await page.route(/scan\?code/, (route) => scanned.then(() => route.continue()));
    await scan("1002", "1003", "1002", "1001", "1004");
    release();
    await expect(latest.getByRole("alert")).toContainText("changed since its label was printed");
    await expect(desk.panel("Scanned before").getByRole("listitem")).toHaveText([
      /1003 Do not send.*cancelled/,
      /1001 Already handed over/,
      /1002 Already handed over/,
    ]);
    await expect(page.getByText("2 parcels handed over")).toBeVisible();
    expect((await get("orders")).counts).toMatchObject({ Shipped: 2, Processing: 1 });
    await expectAccessible(page);
  });

  await test.step("a refused parcel comes back with one piece damaged", async () => {
    await page.reload();
    await expect(desk.field("Scan or type a code")).toBeFocused();
    await scan(first.trackingId.toLowerCase());
    await desk.button("Take it back").click();
    await desk.field("Damaged: write off").check();
    await desk.confirm("Save");
    await expect(latest.getByRole("heading")).toHaveText("Taken back");
    await scan("1001");
    await expect(latest.getByRole("heading")).toHaveText("Already taken back");
    expect(await get("orders/1")).toMatchObject({
      status: "Returned",
      lines: [{ returned: 2, writtenOff: 1 }],
    });
  });
});
