import type { Json } from "../data/client";
import type { Shopkeeper } from "./shopkeeper";
import { AWKWARD_TEXT, type Catalogue } from "./stock-shop";

const DHAKA = 14;
export const ADD_ORDER = "/api/Order/AddOrder";

/** A shopper's order as the back office gives it, with the id that opens its payment page. */
export type Order = Json & { ORDER_ID: string };

interface Wanted {
  /** A navy shirt in M and, with `both`, a panjabi in M as well. */
  both?: boolean;
  method?: string;
  coupon?: string;
}

/** Places and changes orders. Each has a name that says what it stands for, and its own phone. */
export class OrderBook {
  /** The `ORDER_ID` of each, which the back office does not show. */
  readonly orderIds: string[] = [];
  private phones = 0;

  constructor(
    private readonly keeper: Shopkeeper,
    private readonly catalogue: Catalogue,
  ) {}

  request(name: string, { both, method = "cod", coupon }: Wanted = {}): Json {
    const { shirt, panjabi } = this.catalogue;
    const subtotal = both ? 1200 + 1480 : 1200;
    return {
      TOTAL_AMOUNT: (coupon ? subtotal - subtotal / 10 : subtotal) + 80,
      PAYMENT_METHOD: method,
      COUPON_CODE: coupon,
      Shipment: {
        NAME: name,
        EMAIL: "shopper@mail.example",
        PHONE: this.newPhone(),
        ADDRESS: "House 12, Road 5",
        CITY_ID: DHAKA,
        COMMENTS: this.phones === 1 ? AWKWARD_TEXT : "",
      },
      OrderItems: (both ? [shirt, panjabi] : [shirt]).map(({ id, colours }) => ({
        PRODUCT_ID: id,
        VARIANT: colours[0].id,
        SIZE: "M",
        QUANTITY: 1,
      })),
    };
  }

  newPhone(): string {
    this.phones += 1;
    return `0${1_700_000_000 + this.phones}`;
  }

  async place(name: string, wanted?: Wanted): Promise<Order> {
    return this.note(await this.keeper.call("POST", ADD_ORDER, this.request(name, wanted)));
  }

  /** Takes the reply to `AddOrder`. */
  async note({ ORDER_ID, Tracking }: Json): Promise<Order> {
    this.orderIds.push(ORDER_ID);
    const { orders } = await this.keeper.admin("GET", `/orders?search=${Tracking}`);
    return { ...orders[0], ORDER_ID };
  }

  async change({ id }: Order, ...changes: object[]): Promise<void> {
    for (const change of changes) {
      const { version } = await this.keeper.admin("GET", `/orders/${id}`);
      await this.keeper.admin("POST", `/orders/${id}/changes`, { version, change });
    }
  }
}
