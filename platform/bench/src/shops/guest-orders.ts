import { randomUUID } from "node:crypto";
import type { LocalShop } from "@poshak/e2e/local-shop";
import { toTaka } from "poshak/shared/contracts/money";
import type { Call } from "../load/call";
import { withDatabase } from "./open-shops";

const DHAKA = { id: 14, deliveryCharge: 80 };

interface Size {
  productId: number;
  colourId: number;
  name: string;
  price: number;
}

/** Stocks 500 sizes deeply. Each call then gives a new shopper's cash order for one of them. */
export function guestOrders(shop: LocalShop): () => Call {
  const sizes = withDatabase(shop, (db) =>
    db
      .prepare<[], Size>(
        `update sizes set stock = 100000 where id <= 500
         returning product_id as productId, colour_id as colourId, name, price`,
      )
      .all(),
  );
  let serial = 0;
  return () => {
    const size = sizes[serial++ % sizes.length];
    if (!size) throw new Error("The shop has nothing to order.");
    const price = toTaka(size.price);
    const order = {
      TOTAL_AMOUNT: price + DHAKA.deliveryCharge,
      DELIVERY_CHARGE: DHAKA.deliveryCharge,
      PAYMENT_METHOD: "cod",
      Shipment: {
        NAME: `Shopper ${serial}`,
        EMAIL: "shopper@mail.example",
        PHONE: `018${String(serial).padStart(8, "0")}`,
        ADDRESS: "House 12, Road 5, Dhanmondi",
        CITY_ID: DHAKA.id,
      },
      OrderItems: [
        {
          PRODUCT_ID: size.productId,
          VARIANT: size.colourId,
          SIZE: size.name,
          PRICE: price,
          QUANTITY: 1,
        },
      ],
    };
    return {
      method: "POST",
      path: "/api/Order/AddOrder",
      headers: { "content-type": "application/json", "idempotency-key": randomUUID() },
      body: JSON.stringify(order),
    };
  };
}

export function isPlaced(body: string): boolean {
  return body.includes('"Issuccess":true');
}
