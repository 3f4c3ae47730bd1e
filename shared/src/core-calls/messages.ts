import * as z from "zod/mini";
import { EMAIL_PATTERN, MAX_EMAIL_LENGTH } from "../contracts/email";
import { LOCALES } from "../contracts/locale";
import { MESSAGE_LIMITS } from "../contracts/message-limits";

const required = (what: string, limit: number): z.ZodMiniString<string> =>
  z
    .string(`${what} is required`)
    .check(
      z.trim(),
      z.minLength(1, { error: `${what} is required`, abort: true }),
      z.maxLength(limit, { error: `Use at most ${limit} characters`, abort: true }),
    );

const name = required("Name", MESSAGE_LIMITS.name);
const message = required("Message", MESSAGE_LIMITS.message);
const email = required("Email", MAX_EMAIL_LENGTH).check(
  z.toLowerCase(),
  z.regex(EMAIL_PATTERN, "Invalid email address"),
);
/** The language to write back in. */
const locale = z.optional(z.enum(LOCALES));

export const subscriptionSchema = z.object({ stremail: email, locale });
export type SubscriptionRequest = z.infer<typeof subscriptionSchema>;

/** The contact form spells its fields in lower case, and the help form with capitals. */
export const contactSchema = z.discriminatedUnion(
  "TYPE",
  [
    z.object({ TYPE: z.literal("C"), name, email, message, locale }),
    z.object({ TYPE: z.literal("H"), Name: name, Email: email, Message: message, locale }),
  ],
  "TYPE must be C (contact) or H (help)",
);
export type ContactRequest = z.infer<typeof contactSchema>;

export const receiptSchema = z.object({ Issuccess: z.boolean(), Message: z.nullish(z.string()) });
