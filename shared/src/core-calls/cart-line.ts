import type { Taka } from "../contracts/money";
/** A line as it is kept in browser storage under `cart`, and as it is sent with an order. */
export interface StoredCartLine {
  PRODUCT_ID: number;
  PRODUCT_NAME: string;
  /** Taka. */
  PRICE: Taka;
  IMAGE_URL: string;
  /** The colour's `variantId`. */
  VARIANT: number;
  SIZE: string;
  /** The stock of that size when it was last seen. */
  sizeQuantity: number;
  QUANTITY: number;
}
