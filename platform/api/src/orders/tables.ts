import type { Landing } from "@poshak/admin-contracts/landings";
import type {
  EntryKind,
  OrderClaimState,
  OrderSource,
  ParcelState,
} from "@poshak/admin-contracts/order-terms";
import type { PhoneProof } from "@poshak/admin-contracts/phone-proof";
import type { Generated, Selectable } from "kysely";
import type { Locale } from "poshak/shared/contracts/locale";
import type { Poisha } from "poshak/shared/contracts/money";
import type { OrderStatus } from "poshak/shared/contracts/order-states";

/** Sums over an order's ledger, kept on its row so that lists can filter and add them. */
export interface Figures {
  /** Of the pieces that have not come back. */
  subtotal: Poisha;
  discount: Poisha;
  deliveryCharge: Poisha;
  /** The part of `discount` that is on delivery. The rest is on the lines. */
  deliveryDiscount: Poisha;
  /** `subtotal - discount + deliveryCharge`. A cancelled order keeps it, though nobody owes it. */
  total: Poisha;
  /** What has reached the shop, less refunds. */
  paid: Poisha;
  refunded: Poisha;
  /** Collected at the door, and not yet paid to the shop. */
  withCourier: Poisha;
  /** What couriers and payment gateways kept. `paid` is before these. */
  courierFees: Poisha;
  gatewayFees: Poisha;
}

/** The promises that an order was placed under. All are null if the owner had set none. */
export interface OrderPromises {
  dhakaDays: number | null;
  outsideDays: number | null;
  returnDays: number | null;
  freeDeliveryFrom: Poisha | null;
}

type Charged = Figures & OrderPromises;

/** Flags are 0 or 1. */
export interface OrdersTables {
  orders: Charged & {
    /** Never given to shoppers, except inside the invoice number, which opens nothing. */
    id: Generated<number>;
    /** `ORDER_ID`: a secret between the shop and the buyer. */
    publicId: string;
    trackingId: string;
    /** Rises with every change, so that a change made from a stale screen is refused. */
    version: Generated<number>;
    status: OrderStatus;
    source: OrderSource;
    /** Made in a preview: trackable, but with no effect on anything else. */
    isTest: number;
    locale: Locale;
    name: string;
    phone: string;
    /** Null if the shop asked for none. */
    phoneProof: PhoneProof | null;
    email: string | null;
    address: string;
    thana: string;
    postcode: string;
    cityId: number | null;
    note: string;
    /** `cod`, or a payment provider's id. */
    paymentMethod: string;
    couponCode: string | null;
    /** Its coupon's percentage, which an edit follows. It is 0 once staff have chosen a discount. */
    discountPercent: Generated<number>;
    /** A coupon gave it free delivery, which follows it to another city. */
    deliveryIsFree: Generated<number>;
    /** Staff chose the delivery charge, so a new city does not change it. */
    deliveryIsSet: Generated<number>;
    /** Why staff must look at the order before it goes any further. */
    attention: string | null;
    /** How its latest Send Money claim stands, if it has one. */
    claimState: OrderClaimState | null;
    /** What the shopper was asked to send or, once it is confirmed, what arrived. */
    claimAmount: Generated<Poisha>;
    /** The VAT in its prices, in hundredths of a percent, and the shop's BIN, as when it was placed. */
    vatRate: number | null;
    bin: string | null;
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
    unitPrice: Poisha;
    /** What one piece had cost the shop, if the owner had said. Only owners may see it. */
    unitCost: Generated<Poisha | null>;
    quantity: number;
    /** How many of `quantity` came back, and how many of those could not be sold again. */
    returned: Generated<number>;
    writtenOff: Generated<number>;
    /** The share of the order's discount that is on the pieces kept, in whole taka. */
    discount: Generated<Poisha>;
    /** That of its parcel. */
    exchange: Generated<number>;
  };
  /** The ledger. A row is never deleted, and changes only to lose the words about an erased customer. */
  orderEntries: {
    id: Generated<number>;
    orderId: number;
    kind: EntryKind;
    /** A charge is positive if it raises the total, and money if it moves towards the shop. */
    amount: Poisha;
    /** How money moved, such as `bKash`, a courier or a payment provider's id. */
    method: string;
    /** The transaction id. */
    reference: string | null;
    /** One use of the reference. Unique within a kind and method, so money is counted once. */
    claim: string | null;
    /** What it was for, or why. */
    note: string;
    /** Pieces have a quantity, and name their line by its size and parcel, since an edit can delete it. */
    quantity: number | null;
    sizeId: number | null;
    exchange: number | null;
    /** The cost of pieces that an edit took off, for a reversal to bring back. For owners only. */
    unitCost: Poisha | null;
    /** The version that its change gave the order. What an order started with has none. */
    step: number | null;
    /** The id of the entry that this one undoes, with the same kind and the opposite amount. */
    reverses: number | null;
    at: number;
  };
  parcels: {
    id: Generated<number>;
    orderId: number;
    /** Which of the order's exchanges made it, from 1. What was first ordered has 0. */
    exchange: number;
    state: ParcelState;
    /** Once it is delivered, what was collected. */
    toCollect: Generated<Poisha>;
    courier: string | null;
    consignment: string | null;
    /** A calendar day, `YYYY-MM-DD`. */
    expectedOn: string | null;
    deliveredAt: number | null;
    /** The `step` of the change that delivered it. */
    deliveredIn: number | null;
    /** When it was written off as lost or damaged. It is then Returned, but nobody refused it. */
    lostAt: number | null;
    /** The id of the courier whose upload sheet it was last put on, unless that was not uploaded. */
    sheet: string | null;
    /** A digest of what its label said when it was last printed. */
    labelStamp: string | null;
  };
  orderEvents: {
    id: Generated<number>;
    orderId: number;
    actor: string;
    text: string;
    at: number;
    /** The version that the event gave its order, if it changed it. */
    version: number | null;
    /** For a change by staff, a JSON list of the parts of the order that it touched. */
    touched: string | null;
  };
  /** Where each recent order from the website came from, and whether it was too large for cash. */
  orderOrigins: { orderId: number; network: string; isLarge: number; at: number };
  /** The tagged link that brought an order. `channel` and `campaign` are what orders are grouped by. */
  orderLandings: Landing & { orderId: number; channel: string | null; campaign: string | null };
  pausedNetworks: { network: string; endsAt: number };
  blockedPhones: { phone: string; reason: string; actor: string; at: number };
}

export type Order = Selectable<OrdersTables["orders"]>;
export type Entry = Selectable<OrdersTables["orderEntries"]>;
export type Parcel = Selectable<OrdersTables["parcels"]>;
export type OrderLine = Selectable<OrdersTables["orderLines"]>;
