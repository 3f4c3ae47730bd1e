import * as z from "zod/mini";
import { warningSchema } from "./import";
import { netTaka, shortText } from "./payouts";

export const STATEMENTS_API = "/api/v1/admin/statements";
export const STATEMENT_LIMITS = { megabytes: 5, rows: 10_000, columns: 100, heading: 120 } as const;

/** What a column of a courier's statement can hold. */
export const STATEMENT_FIELDS = {
  consignment: "Consignment number",
  reference: "Your order number",
  collected: "Collected",
  deliveryFee: "Delivery fee",
  cashFee: "Cash fee",
  otherFee: "Other fee",
  net: "Net",
  payout: "Payout number",
} as const;
export type StatementField = keyof typeof STATEMENT_FIELDS;
export const FIELD_NAMES = Object.keys(STATEMENT_FIELDS) as StatementField[];

const heading = z.optional(z.string().check(z.maxLength(STATEMENT_LIMITS.heading)));

/** The heading of each field that the file has. */
export const columnsSchema = z.object({
  consignment: heading,
  reference: heading,
  collected: heading,
  deliveryFee: heading,
  cashFee: heading,
  otherFee: heading,
  net: heading,
  payout: heading,
});
export type StatementColumns = z.infer<typeof columnsSchema>;

export const statementCourierSchema = z.object({
  courier: shortText.check(z.minLength(1, "Name the courier")),
});

/** The query that a file is loaded with. */
export const statementQuerySchema = z.object({
  ...statementCourierSchema.shape,
  ...columnsSchema.shape,
  /** The courier's number for the payout, if no column has it. */
  number: z.optional(shortText),
  paidOn: z.optional(z.iso.date("Enter a date")),
  /** What reached the bank, in taka. */
  banked: z.optional(z.pipe(z.coerce.number(), netTaka)),
});
export type StatementQuery = z.infer<typeof statementQuerySchema>;

export const statementSampleSchema = z.object({
  headings: z.array(z.string()),
  /** Its first rows. */
  sample: z.array(z.array(z.string())),
  rows: z.number(),
  columns: columnsSchema,
  /** The columns are as the owner last chose for this courier, and not a guess. */
  isRemembered: z.boolean(),
});
export type StatementSample = z.infer<typeof statementSampleSchema>;

export const statementReportSchema = z.object({
  payouts: z.array(
    z.object({ id: z.number(), reference: z.string(), lines: z.number(), added: z.number() }),
  ),
  warnings: z.array(warningSchema),
});
export type StatementReport = z.infer<typeof statementReportSchema>;
