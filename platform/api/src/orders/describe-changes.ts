import { moneyText } from "./money-text";
import type { Shipment } from "./parcels";
import type { Order } from "./tables";

const LABELS = {
  name: "Name",
  phone: "Phone",
  email: "E-mail",
  address: "Address",
  thana: "Thana",
  postcode: "Postcode",
  city: "City",
  note: "Note",
  courier: "Courier",
  consignment: "Consignment",
  expectedOn: "Expected",
  discount: "Discount",
  deliveryCharge: "Delivery charge",
} as const;

type Field = keyof typeof LABELS;
type Described = Partial<Pick<Order & Shipment & { city: string | null }, Field>>;

/** A sentence with the old and new value of each field that differs, for the order's history. */
export function describeChanges(before: Described, after: Described): string[] {
  return (Object.keys(LABELS) as Field[])
    .filter((field) => after[field] !== undefined && after[field] !== before[field])
    .map((field) => `${LABELS[field]}: ${show(before[field])} → ${show(after[field])}.`);
}

function show(value: Described[Field]): string {
  return typeof value === "number" ? moneyText(value) : value || "none";
}
