import { type APIRequestContext, expect } from "@playwright/test";
import { expectAccessible, visit } from "../../src/checks";
import { PHONE } from "../../src/config";
import { addLogin } from "../../src/pages/admin";
import { AdminOrdersPage } from "../../src/pages/admin-orders";
import { test } from "../../src/test";

test.use({ ownShop: {}, viewport: PHONE, permissions: ["clipboard-read", "clipboard-write"] });

const tag = ["@mf-admin", "@mf-orders"];

async function skyBlueOxford(request: APIRequestContext) {
  const product = await (await request.get("/api/Product/GetProductbycodeName?sku=SH-201")).json();
  const { variantId, sizes } = product.variants[0];
  return {
    line: { PRODUCT_ID: product.productId, VARIANT: variantId, SIZE: "M", QUANTITY: 1 },
    stock: Object.fromEntries(sizes.map((size: any) => [size.size, size.stockQuantity])),
  };
}

async function shopperOrders(request: APIRequestContext, NAME: string, PHONE: string) {
  const data = {
    TOTAL_AMOUNT: 1850,
    PAYMENT_METHOD: "cod",
    Shipment: { NAME, PHONE, EMAIL: "shopper@mail.example" },
    OrderItems: [(await skyBlueOxford(request)).line],
  };
  return (await (await request.post("/api/Order/AddOrder", { data })).json()).Tracking;
}

test("a shopper's order goes to Completed", { tag }, async ({ page, shop, request, errors }) => {
  errors.allow(/status of (400|401|409)/);
  const desk = new AdminOrdersPage(page);
  const trackingId = await shopperOrders(request, "First <b>Shopper</b>", "01712345678");
  await shopperOrders(request, "Prank Caller", "01999999999");

  await test.step("the dashboard leads to the queue, where both are confirmed at once", async () => {
    await desk.signIn(await addLogin(shop));
    await expect(desk.panel("Sales")).toContainText("Tk 3,700");
    await expect(desk.panel("Sales").locator("canvas")).toBeVisible();
    await expectAccessible(page);
    await expect(page.getByRole("link", { name: "2 To confirm" })).toBeVisible();
    await page.goto("/admin/orders?status=Pending");
    await page.getByLabel("Select all").check();
    await expectAccessible(page);
    await desk.button("Confirm").click();
    await desk.confirm("Confirm 2 orders");
    await page.getByRole("link", { name: "Processing 2" }).click();
  });

  await test.step("a prank is blocked and cancelled", async () => {
    await desk.open("1002");
    await desk.button("Block").click();
    await desk.confirm("Block phone");
    await desk.button("Cancel order").click();
    await desk.confirm("Cancel the order");
    await desk.expectStatus("Cancelled");
    expect(await shopperOrders(request, "Prank Caller", "+8801999999999")).toBeUndefined();
    await desk.goTo("Orders");
    await page.getByRole("link", { name: "Blocked phones" }).click();
    await expect(desk.row("01999999999")).toBeVisible();
    await expectAccessible(page);
  });

  await test.step("the address is taken by phone, while a colleague edits the order", async () => {
    await desk.goTo("Orders");
    await desk.search("১৭১২৩৪");
    await expect(page.locator("tbody tr")).toHaveCount(1);
    await desk.open("1001");
    await expect(page.getByRole("link", { name: "Call" })).toHaveAttribute(
      "href",
      "tel:01712345678",
    );
    await expect(desk.panel("Customer")).toContainText("First <b>Shopper</b>");
    await expect(desk.button("Ship")).toBeHidden();
    await expectAccessible(page);

    await desk.button("Add the address").click();
    await desk.fill({ Address: "House 12, Road 5" });
    await desk.field("City").selectOption("Dhaka");
    await page.request.post("/api/v1/admin/orders/1/changes", {
      headers: { "x-poshak-admin": "1" },
      data: { version: 1, change: { action: "edit", note: "After 5 pm" } },
    });
    await expectAccessible(page);
    await desk.confirm("Save");
    await expect(desk.panel("Customer")).toContainText("House 12, Road 5, Dhaka");
    await expect(desk.panel("Customer")).toContainText("After 5 pm");
    await expect(desk.amount("To collect")).toHaveText("Tk 1,930.00");
  });

  await test.step("papers and the courier's sheet carry the amount", async () => {
    await page.getByRole("link", { name: "Invoice" }).click();
    await expect(desk.amount("Total", page.getByRole("article"))).toHaveText("Tk 1,930.00");
    await expectAccessible(page);
    await page.getByRole("link", { name: "Packing slips" }).click();
    await expect(page.getByRole("article")).toContainText("Amount to collectTk 1,930");
    await expectAccessible(page);

    await desk.goTo("Orders");
    await desk.button("Export").click();
    await desk.field("Pathao sheet").check();
    await expect(desk.dialog).toContainText("Order 1001: It has no thana");
    await expect(desk.dialog).toContainText("The sheet has 1 parcel");
    await expectAccessible(page);
    await desk.field("Steadfast sheet").check();
    const sheet = await desk.download("Download CSV");
    expect(sheet).toContain("01712345678,1930,After 5 pm");
    await desk.confirm("Close");
    expect((await shop.poshak(["export", "orders", "--courier", "steadfast"])).stdout).toBe(sheet);
    expect((await shop.poshak(["export", "orders"])).stdout).toContain("'01999999999");
  });

  await test.step("shipped, delivered and paid", async () => {
    await desk.open("1001");
    await desk.button("Ship").click();
    await desk.button("Ship", desk.dialog).click();
    await expect(desk.field("Courier")).toBeFocused();
    await desk.fill({
      Courier: "Steadfast",
      "Consignment number": "SF-100",
      "Expected delivery": "2031-03-12",
    });
    await desk.confirm("Ship");
    await desk.button("Mark delivered").click();
    await expect(desk.dialog).toContainText("This cannot be undone.");
    await desk.confirm("Close");
    await desk.expectStatus("Shipped");
    await desk.button("Mark delivered").click();
    await desk.confirm("Mark the order delivered");
    await desk.button("Record the cash").click();
    await desk.confirm("Record");
    await desk.expectStatus("Completed");
    await expect(desk.panel("History")).toContainText("owner@shop.example");
    await expectAccessible(page);

    await visit(page, `/order-tracking?trackingId=${trackingId}`);
    await expect(page.locator("[aria-current=step]")).toContainText("Completed");
    await expect(page.getByRole("main")).toContainText("Steadfast");
    await expect(page.getByRole("main")).toContainText("12 Mar 2031");
  });
});

test("a phone order with an advance gets a size exchange", { tag }, async ({
  page,
  shop,
  request,
  errors,
}) => {
  errors.allow(/status of (401|409)/);
  const desk = new AdminOrdersPage(page);
  const [medium, large] = ["M", "L"].map((size) => `Classic Oxford Shirt (Sky Blue, ${size})`);

  await test.step("staff enter it, with no e-mail address", async () => {
    await desk.signIn(await addLogin(shop), "/admin/orders/new");
    await desk.fill({
      Name: "Phone Buyer",
      Phone: "0181",
      Address: "Zindabazar",
      Thana: "Kotwali",
    });
    await desk.field("City").selectOption("Sylhet");
    await desk.field("Add an item").fill("oxford");
    await expect(desk.offer(medium!)).toBeVisible();
    await expectAccessible(page);
    await desk.offer(medium!).click();
    await desk.button("Create order").click();
    await expect(desk.field("Phone")).toBeFocused();
    await desk.fill({ Phone: "+880 1812-345678" });
    await desk.button("Create order").click();
    await expect(desk.heading("Order 1001")).toBeVisible();
  });

  await test.step("a second piece, free delivery that stays and an advance change the balance", async () => {
    await desk.button("Edit", desk.panel("Items")).click();
    await desk.button("One more").click();
    await desk.fill({ "Delivery charge": "0" });
    await expect(desk.amount("Total", desk.dialog)).toHaveText("Tk 3,700.00");
    await expectAccessible(page);
    await desk.confirm("Save");
    await desk.button("Edit", desk.panel("Customer")).click();
    await desk.field("City").selectOption("Dhaka");
    await desk.confirm("Save");
    await expect(desk.panel("Customer")).toContainText("Dhaka");
    await expect(desk.amount("Delivery Charge")).toHaveText("Tk 0.00");
    await desk.button("Record an advance").click();
    await desk.fill({ Amount: "৫০০", "Transaction id": "9AB7CD" });
    await desk.confirm("Record");
    await expect(desk.amount("To collect")).toHaveText("Tk 3,200.00");
    expect((await skyBlueOxford(request)).stock).toMatchObject({ M: 38, L: 40 });
  });

  await test.step("after delivery, one piece is exchanged for a larger one", async () => {
    await desk.button("Confirm").click();
    await desk.confirm("Confirm the order");
    await desk.button("Ship").click();
    await desk.fill({ Courier: "Pathao" });
    await desk.confirm("Ship");
    await desk.button("Mark delivered").click();
    await desk.confirm("Mark the order delivered");
    await expect(desk.amount("Courier holds", desk.panel("Payment"))).toHaveText("Tk 3,200");

    await desk.button("Exchange").click();
    await expect(desk.dialog).toContainText("Returns and exchanges (3 days): until");
    await expect(desk.dialog).toContainText("Defective or wrong items (48 hours): until");
    await desk.button("One more").click();
    await desk.button("Save").click();
    await expect(desk.dialog.getByRole("alert")).toHaveText("Choose what goes instead.");
    await desk.offer(large!).click();
    await expect(desk.amount("To collect", desk.dialog)).toHaveText("Tk 0.00");
    await expectAccessible(page);
    await desk.confirm("Save");
    await desk.button("Ship 1001-X1").click();
    await expect(desk.dialog).toContainText("Parcel 1001-X1 collects Tk 0.");
    await desk.fill({ Courier: "Pathao", "Consignment number": "PX-2" });
    await desk.confirm("Ship");
    await desk.button("Record the cash").click();
    await desk.confirm("Record");
    await expect(desk.panel("Payment")).toContainText("Cash on delivery · Paid");
    await expectAccessible(page);
    expect((await skyBlueOxford(request)).stock).toMatchObject({ M: 39, L: 39 });
  });

  await test.step("the copied link shows both sizes", async () => {
    await desk.button("Copy tracking link").click();
    await expect(desk.button("Copied")).toBeVisible();
    await visit(page, await page.evaluate<string>("navigator.clipboard.readText()"));
    await expect(page.locator("[aria-current=step]")).toContainText("Completed");
    const section = (name: string) => page.getByRole("region", { name });
    await expect(section("Returned Items")).toContainText("Size: M");
    await expect(section("Your Replacement")).toContainText("Size: L");
    await expect(section("Your Replacement")).toContainText("PX-2");
    await expectAccessible(page);
  });
});
