import { act, screen, waitFor, within } from "@testing-library/react";
import { userEvent } from "@testing-library/user-event";
import { failCalls, loseReplies, ownerApi } from "poshak/remote-kit/testing/calls";
import { publishedEvents } from "poshak/remote-kit/testing/events";
import { renderPage } from "poshak/remote-kit/testing/render";
import { pastOrders } from "poshak/shared/cart/past-orders";
import { cart } from "poshak/shared/runtime/cart";
import { describe, expect, onTestFinished, test } from "vitest";
import { addShirt } from "../../../test/add-shirt";
import { agreeAndPlace, fillIn } from "../../../test/fill-in";
import { buyNowPath } from "../../checkout/basket";
import { draftStore } from "../../checkout/draft";
import en from "../../messages/en";
import { detailsIn, lastDetails } from "../../short-way/last-details";

const field = (name) => screen.getByRole("textbox", { name });
const press = async (name) => userEvent.click(await screen.findByRole("button", { name }));
const total = () => screen.getByText(en.totals.total, { selector: "dt" }).nextSibling;
const untilPlaced = () => waitFor(() => expect(location.pathname).toMatch(/^\/order-success\//));

/** Opens Buy Now for one shirt, while two of the same size are in the cart at an old price. */
async function open(changes = {}) {
  await addShirt({ price: 100, color: "Sky Blue" });
  cart.increase(cart.get()[0]);
  const before = localStorage.cart;
  await renderPage(buyNowPath({ ...cart.get()[0], quantity: 1, ...changes }));
  return { expectCartAsItWas: () => expect(localStorage.cart).toBe(before) };
}

test.each([
  ["is answered", () => {}],
  ["has its reply lost", () => loseReplies("AddOrder")],
])("an order that %s is for the piece alone, and leaves the cart", async (_, drop) => {
  fillIn();
  const { expectCartAsItWas } = await open();
  await press(en.cart.increase);
  await waitFor(() => expect(total()).toHaveTextContent("Tk 3,780.00"));
  const address = location.pathname + location.search;
  drop();
  await agreeAndPlace();
  await untilPlaced();
  expectCartAsItWas();
  expect(draftStore.get().phone).toBe("");
  expect(publishedEvents("checkout-started")).toMatchObject([{ subTotal: 185_000 }]);
  expect(publishedEvents("order-placed")).toMatchObject([
    { total: 378_000, lines: [{ sku: "SH-201", quantity: 2, buyNow: true }] },
  ]);

  await renderPage(address);
  expect(await screen.findByText(en.buyNow.ordered)).toBeVisible();
  await press(en.buyNow.again);
  expect(await screen.findByRole("button", { name: en.checkout.place })).toBeVisible();
});

test("an order in doubt that the cart's page finds takes nothing from the cart", async () => {
  fillIn();
  await open();
  loseReplies("AddOrder");
  const mend = failCalls("order-attempts");
  await agreeAndPlace();
  await screen.findByText(en.attempt.unknown);
  mend();
  await renderPage("/cart");
  await screen.findByText(en.attempt.found.placed);
  expect([cart.get()[0].quantity, pastOrders.get().length]).toEqual([2, 1]);
});

test("more than the stock is refused, and one tap lowers the piece and not the cart", async () => {
  fillIn();
  const { expectCartAsItWas } = await open({ quantity: 900 });
  await agreeAndPlace();
  await waitFor(() => expect(document.activeElement).toHaveAttribute("data-problem"));
  // Other files buy from the same shop meanwhile, so only the refusal knows what is left.
  const lower = await screen.findByRole("button", { name: new RegExp(en.line.lowerTo("\\d+")) });
  const stock = Number(/\d+/.exec(lower.textContent));
  expect(stock).toBeLessThan(900);
  await userEvent.click(lower);
  await waitFor(() => expect(location.search).toContain(`quantity=${stock}&`));
  expectCartAsItWas();
});

test.each([{ sku: "GONE" }, { size: "XXXS" }, { color: "" }])(
  "%j sells nothing",
  async (changes) => {
    await open(changes);
    expect(screen.getByText(en.buyNow.gone)).toBeVisible();
    expect(screen.queryByRole("textbox")).toBeNull();
  },
);

test("a cash order is agreed to by its button alone, and an online one by an unticked box", async () => {
  fillIn();
  await open();
  const box = () => screen.queryByRole("checkbox", { name: en.checkout.agree });
  const sentence = screen.getByText(/^By placing this order/);
  expect([box(), within(sentence).getAllByRole("link").length]).toEqual([null, 3]);
  for (const name of [en.checkout.address1, en.checkout.address2]) {
    await userEvent.type(field(name), "{Enter}");
    expect(sentence).toHaveFocus();
  }
  expect(screen.queryByText(en.checkout.placing)).toBeNull();

  act(() => draftStore.edit({ paymentMethod: "sslcommerz" }));
  await press(en.checkout.place);
  expect(box()).not.toBeChecked();
  expect(screen.getByText(en.errors.terms)).toBeVisible();
});

describe("the city", () => {
  const city = () => screen.getByRole("combobox");
  async function type(address) {
    await userEvent.clear(field(en.checkout.address1));
    await userEvent.paste(address);
  }

  test("follows the address, until the shopper chooses one", async () => {
    await open();
    await type("Zindabazar, সিলেট");
    expect(screen.getByRole("button", { name: en.checkout.place })).toBeDisabled();
    await waitFor(() => expect(city()).toHaveDisplayValue("Sylhet"));
    await type("Mirpur 10");
    await press("Dhaka");
    await type("Bogra");
    await screen.findByRole("button", { name: "Bogura" });
    expect(city()).toHaveDisplayValue("Dhaka");
    await userEvent.keyboard("{Enter}");
    expect(city()).toHaveFocus();
  });

  test("that the last order's address named follows a new address", async () => {
    lastDetails.update(() => detailsIn({ phone: "01755500022", cityId: "14", address1: "Wari" }));
    await open();
    await type("জিন্দাবাজার, সিলেটে");
    await waitFor(() => expect(city()).toHaveDisplayValue("Sylhet"));
  });

  test("is left to the shopper when the shop cannot be asked", async () => {
    failCalls("cities/find");
    await open();
    await type("Sylhet");
    await waitFor(() => expect(screen.getByText(en.checkout.place)).toBeEnabled());
    expect(city()).toHaveValue("");
  });
});

test("a thana's charge shows, and a changed one is shown before it is charged", async () => {
  const setCharge = (charge) => {
    const body = { cityId: 14, thanas: ["Dohar"], charge };
    return ownerApi({ method: "PUT", path: "/api/v1/admin/thana-charges", body });
  };
  onTestFinished(() => setCharge(null));
  await setCharge(120);
  fillIn({ address1: "জয়পাড়া, দোহার", thana: "wari" });
  await open();
  expect(total()).toHaveTextContent("Tk 1,930.00");
  await press(en.rate.deliverTo("Dohar"));
  expect(total()).toHaveTextContent("Tk 1,970.00");
  await setCharge(150);
  await agreeAndPlace();
  await screen.findByText(/The total has changed/);
  expect(total()).toHaveTextContent("Tk 2,000.00");
  await agreeAndPlace();
  await untilPlaced();
});

test("the last order's details fill Buy Now in, are offered to the cart, and can be forgotten", async () => {
  const phone = fillIn({ note: "Ring twice" });
  await open();
  await agreeAndPlace();
  await untilPlaced();

  await renderPage("/checkout");
  expect(field(en.checkout.phone)).toHaveValue("");
  await press(en.lastDetails.use);
  expect(field(en.checkout.phone)).toHaveValue(phone);

  act(() => draftStore.clear());
  await renderPage(buyNowPath(cart.get()[0]));
  expect(draftStore.get()).toMatchObject({ phone, cityId: "14", note: "" });
  await press(en.lastDetails.forget);
  expect(JSON.stringify({ ...localStorage })).not.toContain(phone);
});
