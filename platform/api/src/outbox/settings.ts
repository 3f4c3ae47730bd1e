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
  RELEASE_WEBHOOK_URL: z.optional(
    z
      .url({ protocol: /^https?$/, error: "must be an http or https address" })
      .check(
        z.refine(
          (address) => !/^[^/]*\/\/[^/]*@/.test(address),
          "must have no user name or password",
        ),
      ),
  ),
};
