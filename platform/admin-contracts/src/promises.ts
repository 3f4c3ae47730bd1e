import * as z from "zod/mini";

export const PROMISES = "/api/v1/admin/promises";

const MAX_DELIVERY_DAYS = 30;
const MAX_RETURN_DAYS = 365;
const MAX_FREE_DELIVERY_FROM = 1_000_000;

function between(least: number, most: number, rule: string): z.ZodMiniNumberFormat {
  return z.int(rule).check(z.gte(least, rule), z.lte(most, rule));
}

const days = (least: number, most: number): z.ZodMiniNumberFormat =>
  between(least, most, `Enter a whole number of days from ${least} to ${most}`);

/** `PUT /api/v1/admin/promises`. The promises that are sent are replaced; the others stay. */
export const promisesSchema = z.strictObject({
  dhakaDays: days(1, MAX_DELIVERY_DAYS),
  outsideDays: days(1, MAX_DELIVERY_DAYS),
  returnDays: days(0, MAX_RETURN_DAYS),
  freeDeliveryFrom: z.nullable(
    between(1, MAX_FREE_DELIVERY_FROM, "Enter whole taka from 1 to 1,000,000, or leave it empty"),
  ),
});

export const promisesStateSchema = z.object({
  promises: z.object(promisesSchema.shape),
  /** Sentences in the owner's own published texts that seem to promise something else. */
  doubts: z.array(z.object({ place: z.string(), sentence: z.string(), reason: z.string() })),
});
export type PromisesState = z.infer<typeof promisesStateSchema>;
export type Doubt = PromisesState["doubts"][number];
