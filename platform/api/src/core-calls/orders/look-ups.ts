import type { FastifyContextConfig } from "fastify";
import * as z from "zod/mini";
import type { ApiContext } from "../../kernel/context";

const LOOK_UPS_PER_MINUTE = 240;

/** An order's id or tracking id, as someone typed it. */
export const typedId: z.ZodMiniString<string> = z.string().check(z.maxLength(500));

/** For a route whose answer shows whether an order exists. */
export function lookUpLimit({ isPreview }: ApiContext): FastifyContextConfig {
  return { rateLimit: { timeWindow: 60_000, allowList: isPreview, max: LOOK_UPS_PER_MINUTE } };
}
