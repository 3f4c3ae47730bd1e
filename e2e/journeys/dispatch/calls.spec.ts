import { expect } from "@playwright/test";
import { startSteadfast } from "../../../platform/api/test/stand-ins/steadfast";
import { expectAccessible } from "../../src/checks";
import { PHONE } from "../../src/config";
import { AdminPage } from "../../src/pages/admin";
import { test as base } from "../../src/test";
import { ownerOf } from "../../test/owner";

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from it
  async steadfast({}, use) {
    const steadfast = await startSteadfast();
    await use(steadfast);
    await steadfast.close();
  },
  ownShop: ({ steadfast }, use) => use({ settings: steadfast.settings }),
  async owner({ shop, request }, use) {
    const owner = await ownerOf(shop, request);
    const [{ sizeId }] = await owner.call("GET", "/order-items?search=Oxford");
    const place = { address: "House 12, Road 5, Dhanmondi", cityId: 14 };
    const enter = (name, phone, where = place) =>
      owner.call("POST", "/orders", {
        source: "phone",
        name,
        phone,
        ...where,
        lines: [{ sizeId, quantity: 1 }],
      });
    const change = async ({ id }, change) => {
      const { version } = await owner.call("GET", `/orders/${id}`);
      return owner.call("POST", `/orders/${id}/changes`, { version, change });
    };
    await use({ ...owner, enter, change });
  },
});
test.use({ viewport: PHONE });
test.beforeEach(({ errors }) => errors.allow(/status of 401/));
const tag = ["@mf-admin"];

test("staff work through the calling queue", { tag }, async ({
  page,
  owner,
  steadfast,
  errors,
}) => {
  errors.allow(/status of 409|ERR_FAILED/);
  const admin = new AdminPage(page);
  const card = page.getByRole("article");
  steadfast.account.scores.set("01711111111", {
    delivery_ratio: 45,
    volume_band: "medium",
    total_reports: 1,
  });
  const first = await owner.enter("নুসরাত জাহান", "01711111111");
  await owner.enter("No Address", "01722222222", {});
  await owner.enter("Never Answers", "01733333333");
  await owner.enter("Prank <b>Caller</b>", "01744444444");

  await test.step("the card survives a reload, and shows what a colleague changes", async () => {
    await admin.signIn(owner.login, "/admin/calls");
    await expect(card).toContainText("Steadfast: 45% of 6 to 20 parcels delivered, 1 fraud report");
    await expect(card.getByRole("link", { name: "Call" })).toHaveAttribute(
      "href",
      "tel:01711111111",
    );
    await expectAccessible(page);
    await page.reload();
    await expect(card).toContainText("নুসরাত জাহান");
    await owner.change(first, { action: "edit", address: "House 99, Road 5, Dhanmondi" });
    await admin.button("Confirm").click();
    await expect(page.getByText("Not saved: the order has just changed.")).toBeVisible();
    await expect(card.locator("address")).toContainText("House 99");
    await expect(card.getByRole("alert")).toContainText("Changed during this call");
  });

  await test.step("a lost reply is made good by the same tap", async () => {
    await page.route("**/answer", (route) => route.fetch().then(() => route.abort()), { times: 1 });
    await admin.button("Confirm").click();
    await expect(page.getByText("The shop did not answer.")).toBeVisible();
    await admin.button("Confirm").click();
    await expect(page.getByText("Order 1001 is confirmed.")).toBeVisible();
  });

  await test.step("an address is taken on the card", async () => {
    await admin.button("Add address").click();
    await admin.field("Address").fill("Flat 2, Zindabazar");
    await admin.dialog.getByLabel("City").selectOption({ label: "Sylhet" });
    await admin.confirm("Save");
    await expect(card.locator("address")).toHaveText("Flat 2, Zindabazar, Sylhet");
    await admin.button("Confirm").click();
  });

  await test.step("a double tap answers one order, and a cancellation needs a reason", async () => {
    await expect(card).toContainText("Never Answers");
    await admin.button("No answer").click();
    await expect(card).toContainText("Prank <b>Caller</b>");
    await admin.button("No answer").dispatchEvent("click", { detail: 2 });
    await admin.button("Cancel").click();
    await admin.button("Cancel the order").click();
    await expect(admin.dialog).toContainText("Give a reason");
    await page.getByLabel("Did not order it").check();
    await admin.confirm("Cancel the order");
    await expect(page.getByText("1 order will come back")).toBeVisible();
    await admin.button("Call one now").click();
    await expect(card).toContainText("1 call went unanswered.");
  });
});

test("a slow double tap on Confirm leaves the next order alone", { tag }, async ({
  page,
  owner,
}) => {
  test.skip(!process.env.LONG);
  const admin = new AdminPage(page);
  await owner.enter("First Buyer", "01711111111");
  await owner.enter("Second Buyer", "01722222222");
  await page.clock.install();
  await admin.signIn(owner.login, "/admin/calls");
  await expect(admin.button("Confirm")).toBeEnabled();
  await page.clock.pauseAt(Date.now() + 60_000);
  await admin.button("Confirm").click();
  await expect(page.getByRole("article")).toContainText("Second Buyer");
  await expect(admin.button("Confirm")).toBeDisabled();
  await page.clock.resume();
  await expect(admin.button("Confirm")).toBeEnabled();
});

test("a card is not swapped behind its caller's back", { tag }, async ({ page, owner }) => {
  test.skip(!process.env.LONG);
  const admin = new AdminPage(page);
  const card = page.getByRole("article");
  const first = await owner.enter("First Buyer", "01711111111");
  await owner.enter("Second Buyer", "01722222222");
  await page.clock.install();
  await admin.signIn(owner.login, "/admin/calls");
  await expect(card).toContainText("First Buyer");
  await page.clock.fastForward("10:01");
  await expect(card).toBeHidden();
  await admin.button("Carry on").click();
  await card.getByRole("link", { name: "Order 1001" }).click();
  await expect(admin.heading("Order 1001")).toBeVisible();
  await page.goBack();
  await expect(card).toContainText("First Buyer");

  await owner.change(first, { action: "cancel", reason: "By message." });
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await expect(page.getByText("Order 1001 is now Cancelled.")).toBeVisible();
  await admin.button("Next order").click();
  await expect(card).toContainText("Second Buyer");
});

test("the owner hears of wrong keys, and ends the stop", { tag }, async ({
  page,
  owner,
  steadfast,
}) => {
  test.skip(!process.env.LONG);
  const admin = new AdminPage(page);
  const { secretKey } = steadfast.account;
  steadfast.account.secretKey = "withdrawn";
  const { id } = await owner.enter("First Buyer", "01711111111");
  await owner.call("GET", `/calls/${id}/scores`);
  await admin.signIn(owner.login);
  await page.getByRole("link", { name: "See the couriers" }).click();
  await expect(admin.panel("Steadfast")).toContainText("Stopped");
  await expect(admin.panel("Pathao")).toContainText("Not connected");
  await expectAccessible(page);
  steadfast.account.secretKey = secretKey;
  await admin.button("Check again").click();
  await expect(admin.panel("Steadfast")).toContainText("Connected");
});
