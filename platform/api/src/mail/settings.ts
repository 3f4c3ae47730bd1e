import { EMAIL_PATTERN } from "poshak/shared/contracts/email";
import * as z from "zod/mini";

export const mailSettings = {
  SMTP_URL: z.optional(
    z.url({
      protocol: /^smtps?$/,
      hostname: /./,
      error: "must look like smtps://user:password@host:465",
    }),
  ),
  /** The sender's address. Its name is the shop's. */
  MAIL_FROM: z.optional(
    z.string().check(z.regex(EMAIL_PATTERN, "must be one e-mail address, with no name")),
  ),
};
