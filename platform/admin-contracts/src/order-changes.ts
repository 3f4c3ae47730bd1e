import { quantitySchema } from "poshak/internal/contracts/order-quantity";
import { amount, positiveAmount, wholeTakaAmount } from "poshak/internal/contracts/wire-money";
import { ORDER_LIMITS } from "poshak/shared/contracts/order-limits";
import * as z from "zod/mini";
import { STAFF_SOURCES } from "./order-terms";

export const MAX_BULK_ORDERS = 100;
const MAX_SHORT_TEXT = 60;

const text = (limit: number): z.ZodMiniString<string> =>
  z.string().check(z.trim(), z.maxLength(limit, `Use at most ${limit} characters`));
const filled = (limit: number): z.ZodMiniString<string> =>
  text(limit).check(z.minLength(1, "This is required"));
const id = z.int32();

/** Fields that are left out stay as they are, or start empty. */
const recipientSchema = z.partial(
  z.object({
    name: text(ORDER_LIMITS.name),
    phone: text(ORDER_LIMITS.phone),
    email: text(ORDER_LIMITS.email),
    address: text(ORDER_LIMITS.address),
    thana: text(ORDER_LIMITS.thana),
    postcode: text(ORDER_LIMITS.postcode),
    cityId: z.nullable(id),
    note: text(ORDER_LIMITS.note),
  }),
);

const wantedLines = z
  .array(z.object({ sizeId: id, quantity: quantitySchema }))
  .check(z.maxLength(ORDER_LIMITS.lines));
const someLines = wantedLines.check(z.minLength(1, "Add at least one item"));
export type WantedLine = z.infer<typeof wantedLines>[number];

const charges = {
  discount: z.optional(wholeTakaAmount),
  deliveryCharge: z.optional(wholeTakaAmount),
};
/** Which of an order's parcels is meant: 0 for the first, 1 for `1001-X1`. */
const exchange = z.optional(id);
const shipment = {
  exchange,
  courier: filled(MAX_SHORT_TEXT),
  consignment: z.optional(text(MAX_SHORT_TEXT)),
  expectedOn: z.optional(z.iso.date("Enter a date")),
};
const transfer = { method: filled(MAX_SHORT_TEXT), reference: z.optional(text(MAX_SHORT_TEXT)) };
const reason = z.optional(text(ORDER_LIMITS.note));

/** `POST /api/v1/admin/orders`. The delivery charge is the city's unless it is given. */
export const staffOrderSchema = z.object({
  ...recipientSchema.shape,
  ...charges,
  source: z.enum(STAFF_SOURCES),
  lines: someLines,
});
export type StaffOrder = z.output<typeof staffOrderSchema>;

const bulkChanges = [
  z.object({ action: z.literal("confirm") }),
  /** A booked parcel takes the courier and the consignment number that are left out from its booking. */
  z.object({ action: z.literal("ship"), ...shipment, courier: z.optional(shipment.courier) }),
  /** Without `collected`, the courier collected what the parcel asked for. */
  z.object({ action: z.literal("deliver"), exchange, collected: z.optional(wholeTakaAmount) }),
  /** Without an amount, what the courier holds, or else what the shopper still owes. It is before fees. */
  z.object({
    action: z.literal("cash"),
    ...transfer,
    amount: z.optional(positiveAmount),
    /** 0 says that the parcel cost nothing, which a report cannot otherwise know. */
    deliveryFee: z.optional(amount),
    cashFee: z.optional(positiveAmount),
  }),
  z.object({ action: z.literal("cancel"), reason }),
] as const;

const returnedLine = z.object({ lineId: id, quantity: quantitySchema, restock: z.boolean() });

const changeSchema = z.discriminatedUnion("action", [
  ...bulkChanges,
  z.object({
    action: z.literal("edit"),
    ...recipientSchema.shape,
    ...charges,
    lines: z.optional(someLines),
  }),
  /** A refused parcel, a partial delivery, a return or, with replacements, an exchange. */
  z.object({
    action: z.literal("return"),
    ...charges,
    reason,
    returned: z
      .array(returnedLine)
      .check(z.minLength(1, "Choose what came back"), z.maxLength(2 * ORDER_LIMITS.lines)),
    replacements: z.optional(wantedLines),
    /** The courier lost or damaged the parcel, so it is not held against the shopper. */
    isLost: z.optional(z.boolean()),
    /** The shopper's request that this exchange accepts. It must still be open. */
    requestId: z.optional(id),
  }),
  z.object({ action: z.literal("shipment"), ...shipment }),
  /** `paidInFull` makes a lower total a refund, rather than less collected at the door. */
  z.object({
    action: z.literal("adjust"),
    ...charges,
    reason,
    paidInFull: z.optional(z.boolean()),
  }),
  z.object({ action: z.literal("advance"), ...transfer, amount: positiveAmount }),
  z.object({ action: z.literal("refund"), ...transfer, amount: positiveAmount }),
  z.object({ action: z.literal("switch-to-cash") }),
  z.object({ action: z.literal("release") }),
  z.object({ action: z.literal("note"), text: filled(ORDER_LIMITS.note) }),
]);
/** As it is sent, in taka. */
export type OrderChangeInput = z.input<typeof changeSchema>;
export type OrderChange = z.output<typeof changeSchema>;
export type ChangeOf<Action> = Extract<OrderChange, { action: Action }>;

/** `POST /api/v1/admin/orders/:id/changes`. `version` is that of the order as staff saw it. */
export const orderChangeSchema = z.object({ version: z.int(), change: changeSchema });

/** `POST /api/v1/admin/orders/:id/reversals` */
export const reversalSchema = z.object({
  version: z.int(),
  entryId: id,
  reason: filled(ORDER_LIMITS.note),
});
export type Reversal = Omit<z.output<typeof reversalSchema>, "version">;

/** `shipAs` is a consignment number. Callers may send whole orders, which have a `consignment`. */
const bulkOrder = z.object({
  id,
  version: z.int(),
  shipAs: shipment.consignment,
  exchange: z.optional(id),
});

/** `POST /api/v1/admin/order-changes`. Each order is changed or refused by itself. */
export const bulkChangeSchema = z.object({
  orders: z.array(bulkOrder).check(z.maxLength(MAX_BULK_ORDERS)),
  change: z.discriminatedUnion("action", bulkChanges),
});
export type BulkChange = z.output<typeof bulkChangeSchema>;

/** `POST /api/v1/admin/blocked-phones` */
export const blockPhoneSchema = z.object({ phone: text(ORDER_LIMITS.phone), reason });
