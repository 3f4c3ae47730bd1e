import { EMAIL_PATTERN, MAX_EMAIL_LENGTH } from "poshak/shared/contracts/email";
import { LOCALES } from "poshak/shared/contracts/locale";
import { normalisePhone } from "poshak/shared/contracts/phone";
import * as z from "zod/mini";

const asked = {
  sizeId: z.int32().check(z.positive()),
  locale: z._default(z.enum(LOCALES), "en"),
};

const email = z
  .string()
  .check(
    z.trim(),
    z.maxLength(MAX_EMAIL_LENGTH, { abort: true }),
    z.toLowerCase(),
    z.regex(EMAIL_PATTERN, "Invalid email address"),
  );

const phone = z.string().check(
  z.maxLength(40, { abort: true }),
  z.overwrite((typed) => normalisePhone(typed) ?? ""),
  z.minLength(1, "Enter a Bangladeshi mobile number"),
);

/** `POST /api/v1/stock-alerts` */
export const alertFormSchema = z.discriminatedUnion("channel", [
  z.object({ ...asked, channel: z.literal("email"), address: email }),
  z.object({ ...asked, channel: z.literal("sms"), address: phone }),
]);
export type AlertForm = z.infer<typeof alertFormSchema>;
