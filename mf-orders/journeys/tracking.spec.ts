import { expect } from "@playwright/test";
import { expectAccessible, visit } from "poshak/qa/checks";
import { OrdersPage } from "poshak/qa/pages/orders";
import { test } from "poshak/qa/test";

const tag = ["@mf-orders"];
const TRACK = "**/GetOrderInfobyTracking*";
const STEPS = ["Pending", "Processing", "Shipped", "Delivered", "Completed"];

test("tracking shows every field, lights the steps so far, and says when an order has ended", {
  tag,
}, async ({ page }) => {
  const orders = new OrdersPage(page);
  async function track(trackingId, fields) {
    const Items = [
      { PrimaryImageUrl: null, ProductName: "<b>Polo</b>", Size: "L", Quantity: 3, UnitPrice: 990 },
    ];
    const json = { TrackingNumber: trackingId, TotalAmount: 3050, Items, ...fields };
    await page.route(TRACK, (route) => route.fulfill({ json }));
    await orders.track(trackingId);
    await expect(orders.fact("Tracking Number")).toHaveText(trackingId);
  }
  const litSteps = () =>
    orders.steps.evaluateAll((steps) => {
      const colours = steps.map((step) => getComputedStyle(step).color);
      return colours.filter((colour) => colour === colours[0]).length;
    });
  await visit(page, "/order-tracking");

  await track("T-0", {});
  await expect(orders.steps).toHaveText(STEPS);
  await expect(orders.currentStep).toHaveText("Pending");
  for (const label of ["Expected Delivery", "Courier"])
    await expect(orders.fact(label)).toHaveText("N/A");
  await expect(orders.main).toContainText("<b>Polo</b>Size: L3 × Tk 990");

  const shipment = {
    OrderNumber: 1042,
    ShipmentStatus: "In transit",
    Carrier: "Steadfast",
    DeliveryDate: "2026-03-14",
    PaymentStatus: "Unpaid",
  };
  for (const [position, OrderStatus] of STEPS.entries()) {
    await track(`T-${OrderStatus}`, { ...shipment, OrderStatus });
    await expect(orders.currentStep).toHaveText(OrderStatus);
    expect(await litSteps()).toBe(position + 1);
  }
  const facts = {
    "Expected Delivery": "14 Mar 2026",
    "Order Number": "1042",
    "Order Status": "Completed",
    "Shipment Status": "In transit",
    Courier: "Steadfast",
    "Estimated Delivery": "14 Mar 2026",
    "Payment Status": "Unpaid",
    "Total Amount": "Tk 3,050.00",
  };
  for (const [label, value] of Object.entries(facts))
    await expect(orders.fact(label)).toHaveText(value);

  for (const OrderStatus of ["Cancelled", "Returned"]) {
    await track(`T-${OrderStatus}`, { OrderStatus, PaymentStatus: "Refund due" });
    await expect(orders.main).toContainText(`This order was ${OrderStatus.toLowerCase()}`);
    await expect(orders.main).toContainText("We will return the money you paid.");
    await expect(orders.steps).toHaveCount(0);
  }
  await expectAccessible(page);
});

test("a blank, slow, failed or unknown look-up each says so", { tag }, async ({ page, errors }) => {
  errors.allow(/GetOrderInfobyTracking/);
  const orders = new OrdersPage(page);
  await visit(page, "/order-tracking");
  const asked = new Promise((resolve) => page.route(TRACK, resolve, { times: 1 }));
  await orders.track("   ");
  await orders.track("NO-SUCH-ID");
  const route = await asked;
  expect(route.request().url()).toContain("trackingNo=NO-SUCH-ID");
  await expect(orders.main.getByRole("button", { name: "Tracking..." })).toBeDisabled();
  await route.abort();
  await expect(orders.main.getByRole("alert")).toContainText("Something went wrong!");
  await orders.main.getByRole("button", { name: "Retry" }).click();
  await expect(orders.main.getByRole("alert")).toContainText("Order not found");
  await expectAccessible(page);

  await visit(page, "/order-success/NO-SUCH-ID");
  await expect(orders.main.getByRole("heading")).toHaveText("Order not found");
  await visit(page, "/order-success");
  expect(await orders.confirmedId()).toBe("N/A");
});
