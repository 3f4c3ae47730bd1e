import { screen, waitFor, within } from "@testing-library/react";
import { userEvent } from "@testing-library/user-event";
import { failCalls } from "poshak/remote-kit/testing/calls";
import { publishedEvents } from "poshak/remote-kit/testing/events";
import { renderSlot } from "poshak/remote-kit/testing/render";
import { unpaidOrder } from "poshak/shared/cart/unpaid-order";
import { cart } from "poshak/shared/runtime/cart";
import { describe, expect, test } from "vitest";
import { addShirt } from "../../../test/add-shirt";
import bn from "../../messages/bn";
import en from "../../messages/en";

async function open(locale = "en", t = en) {
  await renderSlot("header-actions", { locale });
  await userEvent.click(screen.getByRole("button", { name: t.miniCart.toggle }));
  const mini = within(screen.getByRole("dialog", { name: t.miniCart.title }));
  await waitFor(() => expect(mini.queryByText(t.miniCart.checking)).toBeNull());
  return mini;
}

describe.each([
  { locale: "en", t: en, name: "Classic Oxford Shirt", two: "Tk 3,700.00" },
  { locale: "bn", t: bn, name: "ক্লাসিক অক্সফোর্ড শার্ট", two: "৳৩,৭০০.০০" },
])("in $locale", ({ locale, t, name, two }) => {
  test("the subtotal follows the quantities, down to an empty cart", async () => {
    await addShirt();
    const mini = await open(locale, t);
    expect(mini.getByRole("link", { name })).toBeVisible();
    await userEvent.click(mini.getByRole("button", { name: t.cart.increase }));
    expect(mini.getByRole("definition")).toHaveTextContent(two);

    await userEvent.click(mini.getByRole("button", { name: new RegExp(name) }));
    expect(publishedEvents("cart-line-removed")).toMatchObject([{ line: { quantity: 2 } }]);
    expect(mini.getByText(t.cart.empty)).toBeVisible();
    expect(mini.queryByRole("link", { name: t.cart.checkout })).toBeNull();
  });
});

test("it shows today's price, and says that it changed", async () => {
  await addShirt({ price: 100_000 });
  const mini = await open();
  expect(mini.getByText(en.line.priceChanged("Tk 1,000", "Tk 1,850"))).toBeVisible();
  expect(mini.getByRole("definition")).toHaveTextContent("Tk 1,850.00");
});

test("it admits prices that it could not check, and still stops at the stock", async () => {
  await addShirt({ stock: 1 });
  failCalls();
  const mini = await open();
  expect(mini.getByRole("alert")).toHaveTextContent(en.line.checkFailed);
  await userEvent.click(mini.getByRole("button", { name: en.cart.increase }));
  expect(await screen.findByText(en.line.onlyAvailable("1"))).toBeInTheDocument();
  expect(cart.get()).toMatchObject([{ quantity: 1 }]);
});

test("it leads to the payment of an order that holds its pieces", async () => {
  await addShirt();
  unpaidOrder.update(() => ({ orderId: "one", trackingId: "A", total: 1, lines: cart.get() }));
  failCalls("GetOrderbyId");
  const mini = await open();
  expect(mini.getByText(en.unpaid.awaits)).toBeVisible();
  const link = mini.getByRole("link", { name: en.unpaid.toPayment });
  expect(link).toHaveAttribute("href", "/payment/one");
});
