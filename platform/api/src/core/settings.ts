import * as z from "zod/mini";
import { mailSettings } from "../mail/settings";
import { paymentSettings } from "../payments/settings";

export const apiSettings = z.object({
  RATE_LIMIT: z._default(z.enum(["on", "off"]), "on"),
  ...mailSettings,
  ...paymentSettings,
});

export type ApiSettings = z.infer<typeof apiSettings>;
