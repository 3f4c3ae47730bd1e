import { money } from "poshak/internal/contracts/wire-money";
import * as z from "zod/mini";
import { orderReportSchema } from "./orders";

export const ORDER_BURST = "/api/v1/admin/order-burst";
export const PAUSED_NETWORKS = "/api/v1/admin/paused-networks";

export const MAX_BURST_ORDERS = 200;
export const MAX_BURST_MINUTES = 7 * 24 * 60;
export const NETWORK_PAUSE_HOURS = 6;

export const burstQuerySchema = z.object({
  /** How far back to look. */
  minutes: z.pipe(z.coerce.number(), z.int().check(z.minimum(1), z.maximum(MAX_BURST_MINUTES))),
  /** A phone number as it is stored, or a network address. */
  from: z.optional(z.string().check(z.maxLength(100))),
});
export type BurstQuery = z.infer<typeof burstQuerySchema>;

const sourcesSchema = z.array(z.object({ from: z.string(), orders: z.number() }));

/** The website's recent orders that are not cancelled, the newest first. */
export const burstSchema = z.object({
  orders: z.array(
    z.object({
      id: z.number(),
      number: z.string(),
      name: z.string(),
      phone: z.string(),
      network: z.nullable(z.string()),
      total: money,
      placedAt: z.number(),
      /** Why it would be left alone. */
      spared: z.nullable(z.string()),
    }),
  ),
  total: z.number(),
  /** Those with more than one order in the time, the busiest first. */
  phones: sourcesSchema,
  networks: sourcesSchema,
  paused: z.array(z.object({ network: z.string(), endsAt: z.number() })),
});
export type Burst = z.infer<typeof burstSchema>;

export const stopBurstSchema = z.object({
  ids: z.array(z.int32()).check(z.minLength(1), z.maxLength(MAX_BURST_ORDERS)),
  pauseNetworks: z._default(z.boolean(), false),
});
export type StopBurst = z.infer<typeof stopBurstSchema>;

export const burstReportSchema = z.extend(orderReportSchema, { blockedPhones: z.number() });
export type BurstReport = z.infer<typeof burstReportSchema>;
