import { money } from "poshak/internal/contracts/wire-money";
import { ORDER_LIMITS } from "poshak/shared/contracts/order-limits";
import * as z from "zod/mini";
import { pageQuerySchema } from "./products";

export const CUSTOMERS_API = "/api/v1/admin/customers";
export const CUSTOMERS_PER_PAGE = 50;
export const CUSTOMER_FILE_LIMITS = { megabytes: 15, rows: 50_000 } as const;

export const CUSTOMER_SORTS = ["latest", "spent", "orders", "refused", "name"] as const;
export type CustomerSort = (typeof CUSTOMER_SORTS)[number];

export const customerQuerySchema = z.extend(pageQuerySchema, {
  /** Part of a phone number, or words from a name or an e-mail address. */
  q: z.optional(z.string().check(z.maxLength(100))),
  sort: z._default(z.enum(CUSTOMER_SORTS), "latest"),
});
export type CustomerQuery = z.infer<typeof customerQuerySchema>;

const customerSchema = z.object({
  id: z.int(),
  phone: z.string(),
  /** That of their latest order. An imported customer may have none. */
  name: z.string(),
  email: z.nullable(z.string()),
  orders: z.number(),
  lastOrderAt: z.nullable(z.number()),
  /** What they have paid the shop or its couriers, less refunds. */
  spent: money,
  delivered: z.number(),
  refused: z.number(),
  isBlocked: z.boolean(),
});
export type Customer = z.infer<typeof customerSchema>;

export const customersSchema = z.object({ items: z.array(customerSchema), total: z.number() });
export type Customers = z.infer<typeof customersSchema>;

const addressSchema = z.object({
  address: z.string(),
  thana: z.string(),
  postcode: z.string(),
  cityId: z.nullable(z.number()),
  city: z.nullable(z.string()),
  /** How many orders gave it. One that only a file gave has none. */
  orders: z.number(),
});
export type CustomerAddress = z.infer<typeof addressSchema>;

const signed = { actor: z.string(), at: z.number() };

export const customerDetailSchema = z.extend(customerSchema, {
  /** The latest first. */
  addresses: z.array(addressSchema),
  notes: z.array(z.object({ id: z.int(), text: z.string(), ...signed })),
  block: z.nullable(z.object({ reason: z.string(), ...signed })),
  /** Why they cannot be erased yet. */
  unfinished: z.array(z.string()),
});
export type CustomerDetail = z.infer<typeof customerDetailSchema>;

export const customerNoteSchema = z.object({
  text: z
    .string()
    .check(
      z.trim(),
      z.minLength(1, "This is required"),
      z.maxLength(ORDER_LIMITS.note, `Use at most ${ORDER_LIMITS.note} characters`),
    ),
});

/** What importing a file did, or would do. Each of its rows is in one of the first four counts. */
export const customerReportSchema = z.object({
  added: z.number(),
  /** Known customers who gained a detail that the shop lacked. */
  completed: z.number(),
  unchanged: z.number(),
  skipped: z.number(),
  /** Addresses that joined the newsletter's list. */
  subscribed: z.number(),
  warnings: z.array(z.object({ row: z.number(), message: z.string() })),
});
export type CustomerReport = z.infer<typeof customerReportSchema>;
