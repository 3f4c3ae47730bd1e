import type { Product, ProductColour, ProductSize } from "poshak/shared/api/catalog-model";
import { findLine } from "poshak/shared/cart/line";
import { cart } from "poshak/shared/runtime/cart";
import type { ReactElement } from "react";
import { toast } from "react-hot-toast";
import { Link } from "react-router-dom";
import type { Messages } from "../messages/en";
import styles from "./add-to-cart.module.css";

export interface Purchase {
  product: Product;
  colour: ProductColour;
  size: ProductSize;
}

/** Says how it went in a toast. Lists and the product page word a repeat differently. */
export function addToCart(
  { product, colour, size }: Purchase,
  from: "list" | "detail",
  { buying, term }: Messages,
): boolean {
  const id = { productId: product.id, variantId: colour.id, size: size.name, sizeId: size.id };
  if (findLine(cart.get(), id)) {
    toast.error(from === "list" ? buying.alreadyInCart : buying.sizeInCart(term(size.name)));
    return false;
  }
  const outcome = cart.add({
    ...id,
    name: product.name,
    sku: product.sku,
    color: colour.name,
    imageUrl: picturesOf(product, colour)[0] ?? "",
    price: size.price,
    stock: size.stock,
  });
  if (outcome.ok) toast.success(addedNotice(buying));
  else toast.error(buying.onlyAvailable(outcome.available));
  return outcome.ok;
}

export function addedNotice({ added, viewCart }: Messages["buying"]): ReactElement {
  return (
    <>
      <span>{added}</span>{" "}
      <Link to="/cart" className={styles.onward}>
        {viewCart}
      </Link>
    </>
  );
}

/** A colour with no pictures of its own borrows another's. */
export function picturesOf(product: Product, colour: ProductColour | undefined): string[] {
  return [colour, ...product.colours].find((one) => one?.pictures.length)?.pictures ?? [];
}
