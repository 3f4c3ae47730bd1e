import { act, screen, waitFor, within } from "@testing-library/react";
import { failCalls } from "poshak/remote-kit/testing/calls";
import { renderPage, renderSlot } from "poshak/remote-kit/testing/render";
import { fetchProduct } from "poshak/shared/api/catalog";
import { api } from "poshak/shared/runtime/api";
import { cart } from "poshak/shared/runtime/cart";
import { session } from "poshak/shared/runtime/session";
import { expect, test } from "vitest";
import { addToCart } from "../buying/add-to-cart";
import bn from "../messages/bn";
import en from "../messages/en";

const [OXFORD, CHECK] = ["Classic Oxford Shirt", "Brushed Check Shirt"];

const productOf = async (sku: string) => (await fetchProduct({ api, locale: "en" }, sku))!;
const view = async (sku: string) => renderPage((await productOf(sku)).path);

async function add(sku: string) {
  const product = await productOf(sku);
  const [colour] = product.colours;
  const size = colour.sizes.find(({ stock }) => stock > 0)!;
  act(() => void addToCart({ product, colour, size }, "list", en));
}

function shelf(name: string) {
  const region = screen.queryByRole("region", { name });
  const names = region ? within(region).getAllByRole("heading", { level: 3 }) : [];
  return names.map(({ textContent }) => textContent);
}

test("a cart is followed by others of its kind, and never by what it holds", async () => {
  await add("SH-201");
  await renderSlot("cart-below");
  await waitFor(() => expect(shelf(en.product.suggested)).toContain(CHECK));
  expect(shelf(en.product.suggested)).not.toContain(OXFORD);
  await add("SH-203");
  expect(shelf(en.product.suggested)).not.toContain(CHECK);

  await renderSlot("cart-below", { locale: "bn" });
  await waitFor(() => expect(shelf(bn.product.suggested).join()).toContain("শার্ট"));
});

test("what was viewed follows, even if suggestions fail, until the shopper logs out", async () => {
  await view("SH-203");
  await view("SH-201");
  await add("SH-201");
  failCalls("suggestions");
  await renderSlot("cart-below");
  await waitFor(() => expect(shelf(en.product.recent)).toEqual([CHECK]));
  expect(shelf(en.product.suggested)).toEqual([]);

  act(() => cart.clear());
  await waitFor(() => expect(shelf(en.product.recent)).toEqual([OXFORD, CHECK]));
  act(() => session.logout());
  await waitFor(() => expect(screen.getByRole("main")).toBeEmptyDOMElement());
});
