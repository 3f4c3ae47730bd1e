import type { OrderChangeInput, staffOrderSchema } from "@poshak/admin-contracts/order-changes";
import { usualCharge } from "@poshak/admin-contracts/order-delivery";
import { STAFF_SOURCES } from "@poshak/admin-contracts/order-terms";
import type { AdminOrder } from "@poshak/admin-contracts/orders";
import type { City } from "poshak/shared/api/cities";
import { deliveryRate } from "poshak/shared/contracts/delivery-rate";
import { type Poisha, toTaka } from "poshak/shared/contracts/money";
import * as z from "zod/mini";
import { chosenLines, subtotalOf, toWanted, typedCharge } from "./chosen-lines";

/** The shop checks the recipient's details, and its answers appear at their fields. */
export const orderValuesSchema = z.object({
  source: z.enum(STAFF_SOURCES),
  name: z.string(),
  phone: z.string(),
  email: z.string(),
  address: z.string(),
  thana: z.string(),
  postcode: z.string(),
  cityId: z.string(),
  note: z.string(),
  lines: chosenLines.check(z.minLength(1, "Add at least one item.")),
  discount: typedCharge,
  deliveryCharge: typedCharge,
});
export type OrderValues = z.infer<typeof orderValuesSchema>;

export function valuesOf(order?: AdminOrder): OrderValues {
  return {
    source: "phone",
    name: order?.name ?? "",
    phone: order?.phone ?? "",
    email: order?.email ?? "",
    address: order?.address ?? "",
    thana: order?.thana ?? "",
    postcode: order?.postcode ?? "",
    cityId: String(order?.cityId ?? ""),
    note: order?.note ?? "",
    lines: order?.lines ?? [],
    discount: null,
    deliveryCharge: null,
  };
}

type OrderRequest = z.input<typeof staffOrderSchema>;

export function toRequest(values: OrderValues): OrderRequest {
  return {
    ...values,
    cityId: Number(values.cityId) || null,
    lines: toWanted(values.lines),
    discount: values.discount ?? undefined,
    deliveryCharge: values.deliveryCharge ?? undefined,
  };
}

/** Only what this person changed, so that saving never undoes a colleague's edit. */
export function changedFields(before: OrderValues, after: OrderValues): Partial<OrderRequest> {
  const old: Record<string, unknown> = toRequest(before);
  const changed = Object.entries(toRequest(after)).filter(
    ([field, value]) => JSON.stringify(value) !== JSON.stringify(old[field]),
  );
  return Object.fromEntries(changed);
}

/** What a new order's delivery charge follows from. */
export interface DeliveryTerms {
  cities: City[];
  freeDeliveryFrom: Poisha | null;
}

/** A new order's form as an edit of the order that `first` made. An emptied charge is the usual one. */
export function correctionOf(
  first: OrderValues,
  typed: OrderValues,
  { cities, freeDeliveryFrom }: DeliveryTerms,
): OrderChangeInput {
  const { source: _source, ...changed } = changedFields(first, typed);
  const city = cities.find(({ id }) => String(id) === typed.cityId);
  const rate = deliveryRate(city, typed).charge;
  const usual = usualCharge(rate, subtotalOf(typed.lines), freeDeliveryFrom);
  if ("discount" in changed) changed.discount ??= 0;
  if ("deliveryCharge" in changed) changed.deliveryCharge ??= toTaka(usual);
  return { action: "edit", ...changed };
}
