import * as z from "zod/mini";
import type { Taka } from "./money";

/** A number that is taka, and stays taka once parsed. */
export function inTaka(
  schema: z.ZodMiniType<number, number> = z.number(),
): z.ZodMiniType<Taka, Taka> {
  return schema;
}
