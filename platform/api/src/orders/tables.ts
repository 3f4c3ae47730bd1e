import type { Generated, Selectable } from "kysely";
import type { Locale } from "poshak/shared/contracts/locale";
import type {
  OrderSource,
  OrderStatus,
  PaymentKind,
  PaymentMethod,
} from "poshak/shared/contracts/order-states";

/** Money is integer poisha. Flags are 0 or 1. */
export interface OrdersTables {
  orders: {
    /** Never given to shoppers, except inside the invoice number, which opens nothing. */
    id: Generated<number>;
    /** `ORDER_ID`: a secret between the shop and the buyer. */
    publicId: string;
    trackingId: string;
    idempotencyKey: string | null;
    /** What the request with that key asked for, to tell a repeat from a different order. */
    fingerprint: string;
    /** Rises with every change, so that a change made from a stale screen is refused. */
    version: Generated<number>;
    status: OrderStatus;
    source: OrderSource;
    /** Made in a preview: trackable, but with no effect on anything else. */
    isTest: number;
    locale: Locale;
    name: string;
    phone: string;
    email: string | null;
    address: string;
    thana: string;
    postcode: string;
    cityId: number | null;
    note: string;
    paymentMethod: PaymentMethod;
    couponCode: string | null;
    /** Of the pieces that have not come back. */
    subtotal: number;
    discount: number;
    deliveryCharge: number;
    /** `subtotal - discount + deliveryCharge`. */
    total: number;
    /** The sum of the order's payments, less refunds. */
    paid: Generated<number>;
    refunded: Generated<number>;
    /** Why staff must look at the order before it goes any further. */
    attention: string | null;
    courier: string | null;
    consignment: string | null;
    /** A calendar day, `YYYY-MM-DD`. */
    expectedOn: string | null;
    placedAt: number;
    deliveredAt: number | null;
  };
  /** Lines as sold: later changes to the catalogue do not reach them. */
  orderLines: {
    id: Generated<number>;
    orderId: number;
    productId: number;
    sizeId: number;
    name: string;
    nameBn: string | null;
    sku: string;
    colour: string;
    size: string;
    picture: string | null;
    unitPrice: number;
    quantity: number;
    /** How many of `quantity` came back, and how many of those could not be sold again. */
    returned: Generated<number>;
    writtenOff: Generated<number>;
    /** Which of the order's exchanges sent it, from 1. What was first ordered has 0. */
    exchange: Generated<number>;
  };
  orderPayments: {
    id: Generated<number>;
    orderId: number;
    kind: PaymentKind;
    /** How the money moved, such as `bKash` or `stripe`. */
    method: string;
    /** Negative for a refund. */
    amount: number;
    /** The transaction id. Unique within a kind and method, so money is counted once. */
    reference: string | null;
    at: number;
  };
  orderEvents: { id: Generated<number>; orderId: number; actor: string; text: string; at: number };
  blockedPhones: { phone: string; reason: string; actor: string; at: number };
}

export type Order = Selectable<OrdersTables["orders"]>;
export type OrderLine = Selectable<OrdersTables["orderLines"]>;
