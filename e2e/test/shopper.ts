import type { Page } from "@playwright/test";
import { cartShopper } from "../../mf-cart-checkout/journeys/cart-shopper";
import { CatalogPage } from "../src/pages/catalog";
import { OrdersPage } from "../src/pages/orders";

export const OXFORD = "Classic Oxford Shirt";
export const OXFORD_PATH = "/classic-oxford-shirt/SH-201";
export const ADD_ORDER = "**/api/Order/AddOrder";
export const PURCHASE_TAGS = ["@mf-cart-checkout", "@mf-orders"];

/** One tab of a shopper's browser in the demo shop. */
export function shopper(page: Page) {
  return { ...cartShopper(page), catalog: new CatalogPage(page), orders: new OrdersPage(page) };
}
