import type { AdminOrder } from "poshak/shared/contracts/admin-orders";
import { toTaka } from "poshak/shared/contracts/money";
import type { StaffOrder } from "poshak/shared/contracts/order-changes";
import { STAFF_SOURCES } from "poshak/shared/contracts/order-states";
import * as z from "zod/mini";
import { chosenLines, toWanted, typedCharge } from "./chosen-lines";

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
    discount: order?.discount ? toTaka(order.discount) : null,
    deliveryCharge: order ? toTaka(order.deliveryCharge) : null,
  };
}

export function toRequest(values: OrderValues): StaffOrder {
  return {
    ...values,
    cityId: Number(values.cityId) || null,
    lines: toWanted(values.lines),
    discount: values.discount ?? 0,
    deliveryCharge: values.deliveryCharge ?? 0,
  };
}

/** Only what this person changed, so that saving never undoes a colleague's edit. */
export function changedFields(before: OrderValues, after: OrderValues): Partial<StaffOrder> {
  const old: Record<string, unknown> = toRequest(before);
  const changed = Object.entries(toRequest(after)).filter(
    ([field, value]) =>
      JSON.stringify(value) !== JSON.stringify(old[field]) ||
      // Otherwise a new city would bring its own charge, instead of the one on screen.
      (field === "deliveryCharge" && before.cityId !== after.cityId),
  );
  return Object.fromEntries(changed);
}
