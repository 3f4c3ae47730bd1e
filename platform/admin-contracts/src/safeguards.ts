import { wholeTakaAmount } from "poshak/internal/contracts/wire-money";
import { ORDER_LIMITS } from "poshak/shared/contracts/order-limits";
import * as z from "zod/mini";

export const CASH_LIMITS = "/api/v1/admin/cash-limits";
export const BACKUP_REMINDER = "/api/v1/admin/backup-reminder";
export const WARNINGS = "/api/v1/admin/warnings";

const PIECES_RULE = `Enter a whole number from 1 to ${ORDER_LIMITS.quantity}, or leave it empty`;

/** The most that a shopper's cash order may hold of one size, and come to. Null is no limit. */
export const cashLimitsSchema = z.object({
  pieces: z.nullable(
    z.int(PIECES_RULE).check(z.gte(1, PIECES_RULE), z.lte(ORDER_LIMITS.quantity, PIECES_RULE)),
  ),
  total: z.nullable(wholeTakaAmount.check(z.gte(1, "Enter an amount, or leave it empty"))),
});
export type CashLimits = z.infer<typeof cashLimitsSchema>;

export const backupReminderSchema = z.object({ on: z.boolean() });

/** `kind` is open, so that a back office can show a warning that is newer than itself. */
export const warningsSchema = z.array(z.object({ kind: z.string(), text: z.string() }));
export type Warning = z.infer<typeof warningsSchema>[number];
