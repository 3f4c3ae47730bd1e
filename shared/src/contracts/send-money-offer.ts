import * as z from "zod/mini";
import { WALLETS } from "./send-money";

/** `GET /api/v1/send-money`. It is null while the shop has no number. */
export const sendMoneyOfferSchema = z.object({
  wallets: z.array(z.object({ name: z.enum(WALLETS), number: z.string() })),
  advanceIn: z.union([z.literal("all"), z.array(z.number())]),
  isTest: z.boolean(),
});
