import { waitFor } from "@testing-library/react";
import { fetchProduct } from "poshak/shared/api/catalog";
import { api } from "poshak/shared/runtime/api";
import { cart } from "poshak/shared/runtime/cart";
import { toast } from "react-hot-toast";
import { expect, onTestFinished, test, vi } from "vitest";
import addToCart from "../intents/add-to-cart";
import messages from "../messages/en";
import { sizeIdsOf } from "./early-add";

test("an early Add is not taken for the line whose size used to have its name", async () => {
  const { id, name, sku, colours } = await fetchProduct({ api, locale: "en" }, "SH-201");
  const [colour] = colours;
  const [wanted, renamed] = colour.sizes.filter(({ stock }) => stock > 0);
  const item = { productId: id, variantId: colour.id, name, sku, imageUrl: "", price: 1, stock: 1 };
  cart.add({ ...item, size: renamed.name, sizeId: renamed.id });
  cart.update(([line]) => [{ ...line, formerSize: wanted.name }]);
  const confirmed = vi.spyOn(toast, "success");
  onTestFinished(() => confirmed.mockRestore());

  const data = { ...item, size: wanted.name, sizeIds: sizeIdsOf(colour) };
  addToCart({ id: "intent", data, locale: "en", messages });
  await waitFor(() => expect(confirmed).toHaveBeenCalled());
  expect(cart.get().map(({ sizeId }) => sizeId)).toEqual([renamed.id, wanted.id]);
});
