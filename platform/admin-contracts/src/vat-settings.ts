import { toLatinDigits } from "poshak/shared/contracts/phone";
import * as z from "zod/mini";

export const VAT_SETTINGS = "/api/v1/admin/vat";

const RATE_MESSAGE = "Enter a percentage above 0 and below 100, such as 7.5";

/** Today's numbers have 13 digits, written 9 and 4. Older certificates have 9 or 11. */
const bin = z.string().check(
  z.maxLength(40, "Use at most 40 characters"),
  z.overwrite((typed) =>
    toLatinDigits(typed)
      .replace(/[\s\p{Pd}]/gu, "")
      .replace(/^(\d{9})(\d{4})$/, "$1-$2"),
  ),
  z.regex(/^(\d{9}(-\d{4}|\d\d)?)?$/, "Enter the BIN's digits, such as 000123456-0101"),
);

const percent = z
  .number(RATE_MESSAGE)
  .check(z.gt(0, RATE_MESSAGE), z.lt(100, RATE_MESSAGE), z.multipleOf(0.01, RATE_MESSAGE));

/** An empty `bin` or a null `percent` leaves that off the invoices of new orders. */
export const vatSettingsSchema = z.object({ bin, percent: z.nullable(percent) });
export type VatSettings = z.infer<typeof vatSettingsSchema>;
