import { fetchProduct } from "poshak/shared/api/catalog";
import { api } from "poshak/shared/runtime/api";
import { cart } from "poshak/shared/runtime/cart";

/** Puts one Oxford shirt of Tk 1,850 in the cart, as the shopper last saw it. */
export async function addShirt(seen: object = {}) {
  const { id, sku, name, colours } = (await fetchProduct({ api, locale: "en" }, "SH-201"))!;
  const [colour] = colours;
  const size = colour.sizes.reduce((most, one) => (one.stock > most.stock ? one : most));
  const line = { productId: id, variantId: colour.id, size: size.name };
  cart.add({ ...line, sku, name, imageUrl: "", price: size.price, stock: size.stock, ...seen });
}
