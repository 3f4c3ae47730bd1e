import { toPoisha, toTaka } from "../contracts/money";
import type { StoredCartLine } from "../core-calls/cart-line";
import { type Cart, type CartLine, findLine } from "./line";

/** Keeps every line that makes sense, whatever else is stored. Of repeated lines, the first. */
export function readCart(stored: unknown): Cart {
  const lines = (Array.isArray(stored) ? stored : []).flatMap((entry) => readLine(entry) ?? []);
  return lines.filter((line) => findLine(lines, line) === line);
}

/** The core cart lines, with fields of our own added. */
export function writeCart(cart: Cart): StoredCartLine[] {
  return cart.map((line) => ({
    ...line.unknownFields,
    PRODUCT_ID: line.productId,
    PRODUCT_NAME: line.name,
    PRICE: toTaka(line.price),
    IMAGE_URL: line.imageUrl,
    VARIANT: line.variantId,
    SIZE: line.size,
    sizeQuantity: line.stock,
    QUANTITY: line.quantity,
    SKU_CODE: line.sku,
    COLOR: line.color,
    SIZE_ID: line.sizeId,
    FORMER_SIZE: line.formerSize,
    BUY_NOW: line.buyNow,
  }));
}

function readLine(entry: unknown): CartLine | undefined {
  const {
    PRODUCT_ID: productId,
    PRODUCT_NAME: name,
    PRICE: taka,
    IMAGE_URL: imageUrl,
    VARIANT: variantId,
    SIZE: size,
    sizeQuantity: stock,
    QUANTITY: quantity,
    SKU_CODE: sku,
    COLOR: color,
    SIZE_ID: sizeId,
    FORMER_SIZE: formerSize,
    BUY_NOW: buyNow,
    ...unknownFields
  } = Object(entry) as Record<string, unknown>;
  if (!isCount(productId) || !isCount(variantId) || !isCount(quantity) || !quantity) return;
  if (typeof name !== "string" || typeof size !== "string") return;
  if (typeof taka !== "number" || !isCount(toPoisha(taka))) return;
  return {
    productId,
    variantId,
    size,
    name,
    price: toPoisha(taka),
    imageUrl: textOf(imageUrl) ?? "",
    stock: isCount(stock) ? stock : quantity,
    quantity,
    sku: textOf(sku),
    color: textOf(color),
    sizeId: isCount(sizeId) ? sizeId : undefined,
    formerSize: textOf(formerSize),
    buyNow: buyNow === true || undefined,
    unknownFields,
  };
}

function isCount(value: unknown): value is number {
  return Number.isSafeInteger(value) && (value as number) >= 0;
}

function textOf(value: unknown): string | undefined {
  return typeof value === "string" ? value : undefined;
}
