import type { StatementField } from "@poshak/admin-contracts/statements";
import { type Column, column } from "../file/sheet";

const names = (list: string): Column => column(...list.split(", "));

/** What couriers are likely to call each column, likeliest first. The owner has the last word. */
export const KNOWN_HEADINGS: Record<StatementField, Column> = {
  consignment: names(
    "Consignment ID, Consignment, Consignment number, Consignment no, CID, CN, CN no, Parcel ID, " +
      "Tracking ID, Tracking number, Tracking no, Tracking code, Tracking, AWB, কনসাইনমেন্ট",
  ),
  reference: names(
    "Merchant order ID, Merchant invoice, Merchant invoice ID, Order ID, Order number, Order no, " +
      "Order, Invoice, Invoice no, Invoice number, Reference, Ref, অর্ডার, ইনভয়েস",
  ),
  collected: names(
    "Collected amount, Collected, Cash collected, Amount collected, Collection, Cash collection, " +
      "COD amount, COD, Amount, আদায়, সংগ্রহ",
  ),
  deliveryFee: names(
    "Delivery fee, Delivery charge, Shipping charge, Shipping fee, Delivery, Charge, Fee, " +
      "ডেলিভারি চার্জ",
  ),
  cashFee: names("COD fee, COD charge, Cash fee, Cash handling fee, Collection fee, সিওডি চার্জ"),
  otherFee: names("Return charge, Return fee, Additional charge, Other fee, Other charge"),
  net: names(
    "Net, Net amount, Net payable, Payable, Payable amount, Amount payable, Payout, " +
      "Payout amount, Paid amount, Receivable, প্রদেয়",
  ),
  payout: names("Payment ID, Payout ID, Payout number, Statement ID, Payment ref, Invoice ID"),
};
