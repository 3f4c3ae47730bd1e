import * as z from "zod/mini";

export const NEWSLETTER_CHOICES = ["confirm", "unsubscribe"] as const;
export type NewsletterChoice = (typeof NEWSLETTER_CHOICES)[number];

/** `POST /api/v1/newsletter/:choice`, with the token from a link in the newsletter's mail. */
export const newsletterTokenSchema = z.object({ token: z.string().check(z.maxLength(100)) });
