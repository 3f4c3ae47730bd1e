import { EMAIL_PATTERN, MAX_EMAIL_LENGTH } from "poshak/shared/contracts/email";
import { toLatinDigits } from "poshak/shared/contracts/phone";
import * as z from "zod/mini";
import { facebookPageIn, isFacebookPage } from "./facebook-page";
import { linkText, mediaLink } from "./owner-link";

const HTTPS_LINK = /^https:\/\/[^\s/]+\.\S+$/;

type Text = z.ZodMiniString<string>;

const text = (limit: number): Text =>
  z.string().check(z.trim(), z.maxLength(limit, `Use at most ${limit} characters`));

const emptyOr = (pattern: RegExp, message: string): z.core.$ZodCheck<string> =>
  z.refine((value: string) => value === "" || pattern.test(value), message);

const link = linkText.check(emptyOr(HTTPS_LINK, "Enter a full address that starts with https://"));
/** Landlines and short codes are welcome too, so the owner's own spacing is kept. */
const phone = text(30).check(
  z.overwrite(toLatinDigits),
  emptyOr(/^\+?[ ()-]*(\d[ ()-]*){3,}$/, "Enter one phone number, such as 01712-345678"),
);

/** `PUT /api/v1/admin/settings`. Each key that is sent is replaced whole; the others stay. */
export const settingsChangeSchema = z.partial(
  z.strictObject({
    name: text(60).check(z.regex(/^\P{Cc}+$/u, "Enter the shop's name, on one line")),
    logo: mediaLink,
    pickupStore: text(100),
    contacts: z.object({
      phone,
      email: text(MAX_EMAIL_LENGTH).check(emptyOr(EMAIL_PATTERN, "Enter an e-mail address")),
      address: text(300),
      messenger: linkText.check(
        z.overwrite(facebookPageIn),
        z.refine(
          (page: string) => page === "" || isFacebookPage(page),
          "Enter your Facebook page's user name, or open the page in a browser and copy its address. A Share link does not name the page.",
        ),
      ),
      whatsapp: phone,
    }),
    registration: z.object({ tradeLicence: text(60), dbid: text(60) }),
    social: z.object({ facebook: link, twitter: link, instagram: link, tiktok: link }),
    video: z.object({ url: mediaLink, poster: mediaLink }),
    checkout: z.object({ addressRequired: z.boolean(), emailRequired: z.boolean() }),
  }),
);
export type SettingsChange = z.infer<typeof settingsChangeSchema>;
