import type { Generated } from "kysely";

export interface ReviewsTables {
  /** One for each order that was delivered. The token is kept whole, for staff to pass on. */
  reviewLinks: { orderId: number; token: string };
  reviews: {
    id: Generated<number>;
    orderId: number;
    productId: number;
    rating: number;
    name: string;
    text: string;
    /** When the buyer last changed it. */
    writtenAt: number;
    /** Who hid it from shoppers. Null while it is shown. */
    hiddenBy: string | null;
  };
}
