import { money } from "poshak/internal/contracts/wire-money";
import * as z from "zod/mini";
import { PARCEL_STATES } from "./order-terms";
import { MAX_ORDER_SEARCH, orderSchema } from "./orders";
import { orderNewsSchema } from "./tracking";

export const PICK_LIST = "/api/v1/admin/pick-list";
export const LABELS = "/api/v1/admin/labels";
export const SCAN = "/api/v1/admin/scan";

/** As many parcel numbers as fit in an address. */
export const MAX_BATCH = 500;

const NUMBER = String.raw`\d{4,9}(-X\d{1,4})?`;
const BATCH = new RegExp(`^${NUMBER}(,${NUMBER}){0,${MAX_BATCH - 1}}$`);

export const batchSchema = z.object({
  parcels: z
    .string()
    .check(z.regex(BATCH, `Expected up to ${MAX_BATCH} parcel numbers, separated by commas`)),
});

/** A parcel of the batch that is not on the paper. An unknown number has no order. */
const leftOutSchema = z.object({
  number: z.string(),
  orderId: z.nullable(z.number()),
  reason: z.string(),
});
export type LeftOut = z.infer<typeof leftOutSchema>;

const pickedSizeSchema = z.object({
  sizeId: z.number(),
  size: z.string(),
  sku: z.string(),
  quantity: z.number(),
  /** The numbers of the parcels that need it. */
  parcels: z.array(z.string()),
});
export type PickedSize = z.infer<typeof pickedSizeSchema>;

export const pickListSchema = z.object({
  /** One for each colour of a product. */
  items: z.array(
    z.object({
      name: z.string(),
      colour: z.string(),
      picture: z.nullable(z.string()),
      sizes: z.array(pickedSizeSchema),
    }),
  ),
  parcels: z.array(z.string()),
  leftOut: z.array(leftOutSchema),
});
export type PickList = z.infer<typeof pickListSchema>;

const labelSchema = z.object({
  number: z.string(),
  orderId: z.number(),
  name: z.string(),
  phone: z.string(),
  address: z.string(),
  thana: z.string(),
  city: z.nullable(z.string()),
  postcode: z.string(),
  toCollect: money,
  /** The parcel's own once it has shipped, and until then its booking's. */
  courier: z.nullable(z.string()),
  consignment: z.nullable(z.string()),
  pieces: z.number(),
  contents: z.string(),
  /** A digest of the rest, which the shop keeps when the label is printed. */
  stamp: z.string(),
});
export type Label = z.infer<typeof labelSchema>;

export const labelsSchema = z.object({
  labels: z.array(labelSchema),
  leftOut: z.array(leftOutSchema),
});
export type Labels = z.infer<typeof labelsSchema>;

export const printedSchema = z.object({
  labels: z
    .array(
      z.object({
        number: z.string().check(z.regex(new RegExp(`^${NUMBER}$`))),
        stamp: z.string().check(z.regex(/^[\da-f]{8}$/)),
      }),
    )
    .check(z.maxLength(MAX_BATCH)),
});
export type Printed = z.infer<typeof printedSchema>;

export const scanQuerySchema = z.object({
  code: z.string().check(z.trim(), z.minLength(1), z.maxLength(MAX_ORDER_SEARCH)),
});

const scannedSchema = z.object({
  label: labelSchema,
  exchange: z.number(),
  state: z.enum(PARCEL_STATES),
  order: orderSchema,
  /** Why a parcel that is still in the shop must not leave. */
  stop: z.nullable(z.string()),
  /** Why the label that is on it may be wrong. */
  oldLabel: z.nullable(z.string()),
  /** What the courier says of a parcel whose goods wait to be counted. */
  toCount: z.nullable(orderNewsSchema.shape.toCount.def.element),
});
export type Scanned = z.infer<typeof scannedSchema>;

/** Several parcels can share a code, as those of one order share its tracking id. */
export const scanSchema = z.array(scannedSchema);
