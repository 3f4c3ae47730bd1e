import { screen } from "@testing-library/react";
import { failCalls } from "poshak/remote-kit/testing/calls";
import { renderPage } from "poshak/remote-kit/testing/render";
import { rememberOrder } from "poshak/shared/cart/past-orders";
import { unpaidOrder } from "poshak/shared/cart/unpaid-order";
import { describe, expect, test } from "vitest";
import { enterOrder } from "../../../test/enter-order";
import bn from "../../messages/bn";
import en from "../../messages/en";

describe.each([
  { locale: "en", t: en, name: "Classic Oxford Shirt" },
  { locale: "bn", t: bn, name: "ক্লাসিক অক্সফোর্ড শার্ট" },
])("in $locale", ({ locale, t, name }) => {
  test("an order is confirmed with its tracking id and its items", async () => {
    const { trackingId } = await enterOrder();
    await renderPage(`/order-success/${trackingId}`, { locale });
    expect(screen.getByRole("heading", { level: 1 })).toHaveTextContent(t.success.title);
    expect(screen.getByText(trackingId)).toBeVisible();
    expect(screen.getByText(name)).toBeVisible();
  });

  test("a cancelled order leads to its tracking page", async () => {
    const { trackingId } = await enterOrder({ action: "cancel", reason: "No answer." });
    await renderPage(`/order-success/${trackingId}`, { locale });
    expect(location.search).toBe(`?trackingId=${trackingId}`);
    expect(screen.getByText(t.ended.Cancelled.title)).toBeVisible();
  });

  test("with no city, delivery is to be added and the total is not final", async () => {
    const { trackingId } = await enterOrder({ action: "edit", cityId: null });
    await renderPage(`/order-success/${trackingId}`, { locale });
    expect(screen.getByText(t.items.delivery).nextSibling).toHaveTextContent(t.items.toBeAdded);
    expect(screen.getByText(t.items.notFinal)).toBeVisible();
  });

  test("when the shop does not answer, an order that was left unpaid is not confirmed", async () => {
    failCalls();
    rememberOrder({ trackingId: "T-1", placedAt: 0, total: 193_000 });
    unpaidOrder.update(() => ({ orderId: "O-1", trackingId: "T-1", total: 193_000, lines: [] }));
    await renderPage("/order-success/T-1", { locale });
    expect(screen.getByRole("heading", { level: 1 })).toHaveTextContent(t.unpaid.title);
    expect(screen.getByRole("link", { name: t.unpaid.pay }).pathname).toMatch(/\/payment\/O-1$/);
  });

  test("an unknown order is not confirmed", async () => {
    await renderPage("/order-success/NO-SUCH-ID", { locale });
    expect(screen.getByRole("heading", { level: 1 })).toHaveTextContent(t.notFound);
  });

  test("when the shop does not answer, only an order placed in this browser is confirmed", async () => {
    failCalls();
    await renderPage("/order-success/T-1", { locale });
    expect(screen.getByRole("heading", { level: 1 })).toHaveTextContent(t.failed);
    rememberOrder({ trackingId: "T-1", placedAt: 0, total: 193_000 });
    await renderPage("/order-success/T-1", { locale });
    expect(screen.getByRole("heading", { level: 1 })).toHaveTextContent(t.success.title);
    expect(screen.getByRole("alert")).toHaveTextContent(t.failedText);
  });
});
