import { screen } from "@testing-library/react";
import { failCalls } from "poshak/remote-kit/testing/calls";
import { renderPage } from "poshak/remote-kit/testing/render";
import { placeOrder } from "poshak/shared/api/place-order";
import { writeCart } from "poshak/shared/cart/stored-cart";
import { api } from "poshak/shared/runtime/api";
import { cart } from "poshak/shared/runtime/cart";
import { describe, expect, test } from "vitest";
import { addShirt } from "../../../test/add-shirt";
import bn from "../../messages/bn";
import en from "../../messages/en";

async function placeCashOrder() {
  await addShirt();
  const buyer = { fullName: "Rina", email: "rina@mail.example", phone: "01912345678" };
  const address = { cityId: undefined, zip: "", address1: "", address2: "", note: "" };
  const lines = writeCart(cart.get());
  const draft = {
    ...buyer,
    ...address,
    lines,
    paymentMethod: "cod",
    deliveryCharge: 0,
    total: 185_000,
    locale: "en",
  };
  return placeOrder(api, draft, crypto.randomUUID());
}

describe.each([
  { locale: "en", t: en },
  { locale: "bn", t: bn },
])("in $locale", ({ locale, t }) => {
  test("a cash order has nothing to pay, and can be tracked", async () => {
    const { orderId, trackingId } = await placeCashOrder();
    await renderPage(`/payment/${orderId}`, { locale });
    expect(screen.getByRole("heading")).toHaveTextContent(t.closed.cash.title);
    expect(screen.getByRole("link", { name: t.payment.track }).search).toBe(
      `?trackingId=${trackingId}`,
    );
  });

  test("an unknown order is not found", async () => {
    await renderPage("/payment/no-such-order", { locale });
    expect(screen.getByRole("heading")).toHaveTextContent(t.closed.unknown.title);
  });

  test("the page fails when the shop does not answer", async () => {
    failCalls();
    expect(await renderPage("/payment/no-such-order", { locale })).toBe("failed");
  });
});
