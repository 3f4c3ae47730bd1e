import { expect } from "@playwright/test";
import { expectAccessible } from "../../src/checks";
import { PHONE } from "../../src/config";
import { BANGLA, openPackingTable } from "./packing-table";
import { test } from "./with-couriers";

test.skip(!process.env.LONG);
test.use({ viewport: PHONE });

test("staff see a batch through a lost reply, a refusal, an advance and a second tab", async ({
  page,
  shop,
  couriers: { pathao },
  errors,
}) => {
  errors.allow(/status of 40[19]|ERR_FAILED/);
  const { desk, change, confirmed } = await openPackingTable(page, shop);
  await confirmed();
  await confirmed({ address: "Middle of nowhere" });
  const paid = await confirmed(BANGLA);
  const cancelled = await confirmed();
  const spare = await confirmed();
  const batch = desk.panel("Pathao batch");
  const task = (number: string) => desk.panel("To see to").getByRole("listitem", { name: number });

  await test.step("a tap whose reply is lost is repeated, and another tab books nothing", async () => {
    const other = await page.context().newPage();
    await other.goto("/admin/dispatch");
    await other.getByText("Choose parcels").click();
    await other.getByLabel("Parcel 1005").uncheck();
    await other.route("**/admin/dispatch", (route) => route.abort());
    await desk.goTo("Dispatch");
    await page.getByText("Choose parcels").click();
    await page.getByLabel("Parcel 1005").uncheck();
    pathao.failBookings("lost-reply");
    await page.route("**/bookings", (route) => route.fetch().then(() => route.abort()), {
      times: 1,
    });
    await desk.button("Book 4 with Pathao").click();
    await expect(page.getByText("The shop did not answer")).toBeVisible();
    await desk.button("Book 4 with Pathao").click();
    await expect(batch).toContainText("2 of 4 booked");

    await other.unrouteAll();
    await other.getByRole("button", { name: "Book 4 with Steadfast" }).click();
    await expect(other.getByText("has already booked it with Pathao")).toHaveCount(3);
    await other.close();
  });

  await test.step("the dashboard leads to what waits", async () => {
    await change(paid.id, { action: "advance", method: "bKash", amount: 100 });
    await change(cancelled.id, { action: "cancel" });
    await page.goto("/admin");
    await page.getByRole("link", { name: /bookings to see to/ }).click();
    await expect(task("1003")).toContainText(/Collect Tk [\d,]+, not Tk/);
    await expectAccessible(page);
  });

  await test.step("each is put right", async () => {
    await desk.button("Type its number").click();
    await desk.field("Consignment number").fill("DL0");
    await desk.button("Save").click();
    await expect(desk.dialog).toContainText("Pathao has no such consignment.");
    await desk.field("Consignment number").fill(pathao.parcels[0].consignment);
    await desk.confirm("Save");
    await desk.button("I have told Pathao").click();
    await desk.button("I have cancelled it").click();
    await expect(desk.panel("To see to")).toBeHidden();
    await desk.button("Hand over 2").click();
    await desk.confirm("Hand over");
    await expect(batch).toBeHidden();
  });

  await test.step("one parcel is booked from its order, called off, and booked by zone", async () => {
    await page.goto(`/admin/orders/${spare.id}`);
    await expect(desk.button("Book with Pathao")).toBeVisible();
    await desk.button("Book with Steadfast").click();
    await expect(desk.panel("Booking")).toContainText("Booked with Steadfast, consignment");
    await desk.button("Call off").click();
    await desk.confirm("Call it off");
    await desk.button("I have cancelled it").click();

    await change(spare.id, { action: "edit", address: "Middle of nowhere" });
    await desk.button("Book with Pathao").click();
    await desk.button("Choose city and zone").click();
    await desk.field("Zone").selectOption("60 feet");
    await desk.confirm("Book with Pathao");
    await expect(desk.panel("Booking")).toContainText("Booked with Pathao, consignment");
    await page.reload();
    await desk.button("Ship").click();
    await expect(desk.field("Consignment number")).toHaveValue(pathao.parcels[3].consignment);
    await desk.confirm("Ship");
    await desk.expectStatus("Shipped");
  });
});

test("wrong keys pause a batch, which can move to another courier", async ({
  page,
  shop,
  couriers: { steadfast },
  errors,
}) => {
  errors.allow(/status of 401/);
  const { desk, confirmed } = await openPackingTable(page, shop);
  for (let count = 0; count < 3; count++) await confirmed();
  steadfast.account.apiKey = "another";
  await desk.goTo("Dispatch");
  await desk.button("Book 3 with Steadfast").click();
  await expect(desk.panel("Steadfast batch")).toContainText("keep their place");

  await desk.button("Stop waiting").click();
  await desk.confirm("Stop waiting");
  await desk.button("Book 3 with Pathao").click();
  await expect(desk.panel("Pathao batch")).toContainText("3 of 3 booked");
});
