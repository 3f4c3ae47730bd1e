import type { Order } from "./tables";

export interface OrderChanged {
  /** A new order has none. */
  before: Order | undefined;
  after: Order;
  at: number;
  /** Nobody is to be told of it. */
  quietly?: boolean | undefined;
}

/** Announced when its buyer first receives any of an order, and again if that was reversed. */
export interface OrderDelivered {
  order: Order;
  at: number;
}

export interface ParcelShipped {
  order: Order;
  exchange: number;
  at: number;
  quietly?: boolean | undefined;
}

declare module "../kernel/facts" {
  interface Facts {
    "order-changed": OrderChanged;
    "parcel-shipped": ParcelShipped;
    "order-delivered": OrderDelivered;
  }
}
