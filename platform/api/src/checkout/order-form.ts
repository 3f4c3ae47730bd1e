import type { Locale } from "poshak/shared/contracts/locale";
import type { Poisha } from "poshak/shared/contracts/money";
import type { CodeAnswer } from "poshak/shared/contracts/sms-code";
import type { Recipient } from "../orders/check-recipient";
import type { Sent } from "../payments/send-money/at-checkout";

export interface CartItem {
  productId: number;
  colourId: number;
  size: string;
  /** Decides, when it is given. */
  sizeId: number | undefined;
  /** The size's name when it was chosen. A repeat is known by this, which no rename changes. */
  chosenAs: string;
  quantity: number;
  /** What the shopper saw, if they say. */
  unitPrice: Poisha | undefined;
}

/** What a shopper asks for. None of it has been checked yet. */
export interface OrderForm {
  items: CartItem[];
  recipient: Recipient;
  paymentMethod: string;
  couponCode: string | null;
  sent: Sent;
  locale: Locale;
  /** The `ORDER_ID` of an unpaid order whose place this one takes. */
  replaces: string | undefined;
  /** What the shopper saw. No order is made at another, but for the case in `checkTotal`. */
  total: Poisha;
  /** Whether the shopper saw that their goods earn free delivery, if the sender knows of it. */
  freeDelivery: boolean | undefined;
  codeAnswer: CodeAnswer;
}
