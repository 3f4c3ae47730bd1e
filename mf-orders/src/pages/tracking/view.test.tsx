import { screen, waitFor } from "@testing-library/react";
import { userEvent } from "@testing-library/user-event";
import { failCalls } from "poshak/remote-kit/testing/calls";
import { renderPage } from "poshak/remote-kit/testing/render";
import { rememberOrder } from "poshak/shared/cart/past-orders";
import { formatMoney } from "poshak/shared/text/money";
import { describe, expect, test } from "vitest";
import { enterOrder } from "../../../test/enter-order";
import bn from "../../messages/bn";
import en from "../../messages/en";

describe.each([
  { locale: "en", t: en, name: "Classic Oxford Shirt", shipped: "Shipped" },
  { locale: "bn", t: bn, name: "ক্লাসিক অক্সফোর্ড শার্ট", shipped: "পাঠানো হয়েছে" },
])("in $locale", ({ locale, t, name, shipped }) => {
  test("a typed id shows the order's items and how far it has come", async () => {
    const { trackingId } = await enterOrder(
      { action: "confirm" },
      { action: "ship", courier: "Pathao" },
    );
    await renderPage("/order-tracking", { locale });
    expect(screen.getByText(t.tracking.lead)).toBeVisible();
    await userEvent.type(screen.getByLabelText(t.tracking.field), `${trackingId}{Enter}`);

    expect(await screen.findByText(name)).toBeVisible();
    expect(screen.getByRole("listitem", { current: "step" })).toHaveTextContent(shipped);
    expect(screen.getByText(t.tracking.courier).nextSibling).toHaveTextContent("Pathao");
  });

  test("recent orders have today's totals, and say where delivery is still to be added", async () => {
    const [withCity, without] = [
      await enterOrder({ action: "edit", deliveryCharge: 50 }),
      await enterOrder({ action: "edit", cityId: null }),
    ];
    for (const { trackingId } of [without, withCity])
      rememberOrder({ trackingId, placedAt: 0, total: 100 });
    await renderPage(`/order-tracking?trackingId=${without.trackingId}`, { locale });
    expect(screen.getByText(t.items.delivery).nextSibling).toHaveTextContent(t.items.toBeAdded);
    expect(screen.getByText(t.items.due).nextSibling).toHaveTextContent(t.items.plusDelivery);

    const [first, second] = (
      await screen.findByRole("region", { name: t.past.heading })
    ).querySelectorAll("li");
    await waitFor(() => expect(first).toHaveTextContent(formatMoney(190_000, locale)));
    expect(first).not.toHaveTextContent(t.items.plusDelivery);
    expect(second).toHaveTextContent(t.items.plusDelivery);
  });

  const delivered = [
    { action: "confirm" },
    { action: "ship", courier: "Pathao" },
    { action: "deliver" },
  ];
  const back = ({ lines }) => ({
    action: "return",
    returned: [{ lineId: lines[0].id, quantity: 1, restock: true }],
  });

  test("an exchange shows what came back and what is on its way, and asks for nothing", async () => {
    const { trackingId } = await enterOrder(
      ...delivered,
      (order) => ({
        ...back(order),
        replacements: [{ sizeId: order.lines[0].sizeId, quantity: 1 }],
      }),
      { action: "ship", courier: "RedX", consignment: `RX-${locale}` },
    );
    await renderPage(`/order-tracking?trackingId=${trackingId}`, { locale });
    const replacement = screen.getByRole("region", { name: t.exchanges.replacement });
    for (const text of [name, shipped, `RX-${locale}`]) expect(replacement).toHaveTextContent(text);
    expect(screen.getByRole("region", { name: t.exchanges.returned })).toHaveTextContent(name);
    expect(screen.queryByText(t.items.due)).toBeNull();
  });

  test("a return shows the refund, though the courier has not paid the shop", async () => {
    const { trackingId } = await enterOrder(...delivered, back);
    await renderPage(`/order-tracking?trackingId=${trackingId}`, { locale });
    expect(screen.getByText(t.exchanges.refund).nextSibling).toHaveTextContent(/1,850|১,৮৫০/);
  });

  test("an unknown id is not found", async () => {
    await renderPage("/order-tracking?trackingId=NO-SUCH-ID", { locale });
    expect(screen.getByRole("alert")).toHaveTextContent(t.notFound);
  });

  test("a failed look-up can be tried again", async () => {
    const { trackingId } = await enterOrder();
    const mend = failCalls();
    await renderPage(`/order-tracking?trackingId=${trackingId}`, { locale });
    expect(screen.getByRole("alert")).toHaveTextContent(t.failedText);
    mend();
    await userEvent.click(screen.getByRole("button", { name: t.retry }));
    expect(await screen.findByText(name)).toBeVisible();
  });
});
