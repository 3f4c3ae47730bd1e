import * as z from "zod/mini";
import { pageQuerySchema } from "./products";

export const MAILS_PER_PAGE = 30;
export const MAIL_KEPT_DAYS = 90;

/** `kept` is mail that has not gone because no mail server is set. */
const mailStateSchema = z.enum(["kept", "waiting", "sent", "failed"]);
export type MailState = z.infer<typeof mailStateSchema>;

export const mailQuerySchema = z.extend(pageQuerySchema, {
  /** Part of the recipient or the subject. */
  q: z.optional(z.string().check(z.maxLength(100))),
  show: z.optional(z.enum(["unsent", "sent"])),
});
export type MailQuery = z.infer<typeof mailQuerySchema>;

const mailRowSchema = z.object({
  id: z.int(),
  /** Null stands for the shop's owners. */
  recipient: z.nullable(z.string()),
  subject: z.string(),
  createdAt: z.number(),
  state: mailStateSchema,
  /** It was never tried, so as not to flood its recipient. Its state is then `failed`. */
  isHeld: z.boolean(),
  /** Why the last try failed. */
  error: z.nullable(z.string()),
});
export type MailRow = z.infer<typeof mailRowSchema>;

export const mailRowsSchema = z.object({ items: z.array(mailRowSchema), total: z.int() });
export type MailRows = z.infer<typeof mailRowsSchema>;

export const mailSchema = z.extend(mailRowSchema, { html: z.string(), text: z.string() });
export type Mail = z.infer<typeof mailSchema>;

export const mailStatusSchema = z.object({
  hasServer: z.boolean(),
  /** Mails whose last try failed, and which will be tried again. */
  delayed: z.int(),
});
export type MailStatus = z.infer<typeof mailStatusSchema>;
