import { expect } from "@playwright/test";
import { expectAccessible } from "../../src/checks";
import { AdminPage } from "../../src/pages/admin";
import { test } from "../../src/test";
import { ownerOf } from "../../test/owner";

const tag = ["@mf-admin", "@mf-content", "@mf-catalog", "@mf-orders"];
const OXFORD = "/classic-oxford-shirt/SH-201";
const PAGES = [
  ...["", "/about-us", "/help", "/contact-us", "/men", OXFORD, "/cart"],
  ...["/terms-and-conditions", "/privacy-policy", "/return-refund"],
];
/** Refunds take 10 days whatever the owner sets. */
const STANDARD =
  /\b[35][ -]days?|(?<!all of it )within 10 days|[^০-৯][৩৫] দিন|১০ দিনের মধ্যে(?! পুরো)/;

test.use({ ownShop: {} });

test("odd promises replace the standard ones everywhere", { tag }, async ({
  page,
  shop,
  request,
  errors,
}) => {
  errors.allow(/status of 401/);
  const [admin, owner] = [new AdminPage(page), await ownerOf(shop, request)];
  const read = async (path: string) =>
    (await request.get(path || "/", { failOnStatusCode: true })).text();
  const paths = PAGES.flatMap((path) => [path, `/bn${path}`]);
  async function expectNowhere(words: RegExp) {
    for (const path of paths) {
      await expect.poll(async () => (await read(path)).match(words), path).toBeNull();
    }
  }
  // The pattern must be one that would find them.
  for (const path of [OXFORD, "/terms-and-conditions", "/bn", "/bn/return-refund"]) {
    expect(await read(path)).toMatch(STANDARD);
  }

  await admin.signIn(owner.login, "/admin/storefront/promises");
  await admin.field("Inside Dhaka").fill("2");
  await admin.field("Outside Dhaka").fill("14");
  await expect(admin.panel("Delivery times")).toContainText("paid in advance");
  await admin.field("Outside Dhaka").fill("8");
  await admin.field("Days to return or exchange").fill("17");
  await admin.field("Free delivery from").fill("1777");
  await expectAccessible(page);
  await admin.button("Save promises").click();
  await expect(page.getByText("Promises saved")).toBeVisible();

  await expectNowhere(STANDARD);
  expect(await read("/return-refund")).toContain('"merchantReturnDays":17');
  expect(await read("/terms-and-conditions")).toMatch(
    /within 2 days.*within 8 days.*Tk 1,777.*17 days/s,
  );
  expect(await read("/return-refund")).toMatch(/"maxValue":8,.*"minValue":1777/);
  expect(await read("/bn/terms-and-conditions")).toMatch(/২ দিনের.*৮ দিনের.*৳১,৭৭৭.*১৭ দিনের/s);

  const [{ sizeId }] = await owner
    .call("GET", "/order-items?search=Oxford")
    .then((sizes) => sizes.filter(({ stock }) => stock > 0));
  const caller = { name: "Rina", phone: "01812345678", email: "rina@mail.example" };
  const sent = {
    source: "phone",
    ...caller,
    address: "Road 7",
    cityId: 14,
    lines: [{ sizeId, quantity: 1 }],
  };
  let order = await owner.call("POST", "/orders", sent);
  for (const change of [
    { action: "confirm" },
    { action: "ship", courier: "Own" },
    { action: "deliver" },
  ]) {
    order = await owner.call("POST", `/orders/${order.id}/changes`, {
      version: order.version,
      change,
    });
  }

  await test.step("with no returns, only the earlier order still has its 17 days", async () => {
    await owner.call("PUT", "/promises", { returnDays: 0, freeDeliveryFrom: null });
    await expectNowhere(/\b0 days|17 days|[^০-৯]০ দিন|১৭ দিন|1,777|১,৭৭৭|Easy to Return/);
    expect(await read("/return-refund")).toContain("MerchantReturnNotPermitted");
    const ofOrder = [`/admin/orders/${order.id}`, `/admin/orders/invoices?ids=${order.id}`];
    for (const path of [...ofOrder, `/order-tracking?trackingId=${order.trackingId}`]) {
      await page.goto(path);
      await expect(page.locator("body")).toContainText(/Delivery ChargeFree/);
      await expect(page.locator("body")).toContainText("17 days");
      expect((await page.locator("body").innerText()).match(STANDARD)).toBeNull();
    }
  });

  await test.step("a figure in the owner's own words is pointed out", async () => {
    await owner.call("PUT", "/policies/return-refund/en", {
      text: "Hello. Return it within 9 days.",
    });
    await page.goto("/admin/storefront/promises");
    await expect(admin.panel("Check your own words")).toContainText(
      "“Return it within 9 days.”You take no returns.",
    );
  });
});
