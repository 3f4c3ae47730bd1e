import { screen } from "@testing-library/react";
import { ownerApi } from "poshak/remote-kit/testing/calls";
import { renderPage } from "poshak/remote-kit/testing/render";
import { decreaseLine } from "poshak/shared/cart/rules";
import { cart } from "poshak/shared/runtime/cart";
import { expect, onTestFinished, test } from "vitest";
import en from "../messages/en";

const PRODUCTS = "/api/v1/admin/products";

/** A shirt in M and L, whose rows the owner can rename. */
async function makeShirt() {
  const sizes = [
    { name: "M", price: 1000, stock: 5 },
    { name: "L", price: 1000, stock: 9 },
  ];
  const body = {
    name: "Relabelled Shirt",
    menu: "MEN",
    category: "Shirts",
    colours: [{ name: "Navy", sizes }],
  };
  const { id } = (await ownerApi({ method: "POST", path: PRODUCTS, body })).body;
  const path = `${PRODUCTS}/${id}`;
  const form = { ...(await ownerApi({ path })).body, revision: undefined };
  const save = (changes) => ownerApi({ method: "PUT", path, body: { ...form, ...changes } });
  onTestFinished(() => save({ status: "archived" }));
  const [colour] = form.colours;
  const item = { productId: id, variantId: colour.id, sku: form.sku, name: form.name };
  return {
    ids: colour.sizes.map((size) => size.id),
    line: (size, sizeId?) => ({ ...item, size, sizeId, price: 100_000, imageUrl: "", stock: 5 }),
    rename(...names) {
      const renamed = names.map((name, at) => ({ ...colour.sizes[at], name }));
      return save({ colours: [{ ...colour, name: "Midnight", sizes: renamed }] });
    },
  };
}

test.each(["with", "without"])("lines %s ids follow sizes whose names shift", async (kind) => {
  const { ids, line, rename } = await makeShirt();
  const chosen = ["M", "L"].map((size, at) => line(size, kind === "with" ? ids[at] : undefined));
  for (const item of chosen) cart.add(item);
  await rename("L", "XL");
  await renderPage("/cart");
  expect(await screen.findByText(en.line.renamed("M", "L"))).toBeVisible();
  expect(screen.getByText(en.line.renamed("L", "XL"))).toBeVisible();
  expect(cart.get()).toMatchObject([
    { size: "L", stock: 5, color: "Midnight" },
    { size: "XL", stock: 9 },
  ]);
  // As when an order that was placed before the rename is found to be paid.
  expect(chosen.reduce((rest, item) => decreaseLine(rest, item), cart.get())).toEqual([]);
});

test("a size that was added under both its names becomes one line", async () => {
  const { ids, line, rename } = await makeShirt();
  cart.add(line("M"));
  await rename("40", "42");
  cart.add(line("40", ids[0]));
  await renderPage("/cart");
  await screen.findByText(en.line.renamed("M", "40"));
  expect(cart.get()).toMatchObject([{ size: "40", quantity: 2 }]);
});

test("a removed size does not become the one that takes its name", async () => {
  const { line, rename } = await makeShirt();
  cart.add(line("L"));
  await rename("L");
  await renderPage("/cart");
  expect(await screen.findByText(en.line.unavailable)).toBeVisible();
});
