import * as z from "zod/mini";
import { EMAIL_PATTERN, MAX_EMAIL_LENGTH } from "./email";
import { toLatinDigits } from "./phone";

const MAX_LINK_LENGTH = 500;
const HTTPS_LINK = /^https:\/\/[^\s/]+\.\S+$/;
const LINK_OR_PATH = /^(https:\/\/[^\s/]+\.|\/\w)\S*$/;
const PAGE_LINK =
  /^(?:https?:\/\/)?(?:\w+\.)?(?:m\.me|facebook\.com)\/(?:profile\.php\?id=)?([\w.-]+).*$/;

type Text = z.ZodMiniString<string>;

const text = (limit: number): Text =>
  z.string().check(z.trim(), z.maxLength(limit, `Use at most ${limit} characters`));

const emptyOr = (pattern: RegExp, message: string): z.core.$ZodCheck<string> =>
  z.refine((value: string) => value === "" || pattern.test(value), message);

const link = text(MAX_LINK_LENGTH).check(
  emptyOr(HTTPS_LINK, "Enter a full address that starts with https://"),
);
const media = text(MAX_LINK_LENGTH).check(
  emptyOr(LINK_OR_PATH, "Enter a full address that starts with https://"),
);
/** Landlines and short codes are welcome too, so the owner's own spacing is kept. */
const phone = text(30).check(
  z.overwrite(toLatinDigits),
  emptyOr(/^\+?[ ()-]*(\d[ ()-]*){3,}$/, "Enter one phone number, such as 01712-345678"),
);

/** `PUT /api/v1/admin/settings`. Each key that is sent is replaced whole; the others stay. */
export const settingsChangeSchema = z.partial(
  z.strictObject({
    name: text(60).check(z.regex(/^\P{Cc}+$/u, "Enter the shop's name, on one line")),
    logo: media,
    contacts: z.object({
      phone,
      email: text(MAX_EMAIL_LENGTH).check(emptyOr(EMAIL_PATTERN, "Enter an e-mail address")),
      address: text(300),
      messenger: text(MAX_LINK_LENGTH).check(
        z.overwrite((typed: string) => typed.replace(PAGE_LINK, "$1").replace(/^@/, "")),
        emptyOr(/^[\w.-]{1,100}$/, "Enter your Facebook page's user name or its link"),
      ),
      whatsapp: phone,
    }),
    registration: z.object({ tradeLicence: text(60), dbid: text(60) }),
    social: z.object({ facebook: link, twitter: link, instagram: link, tiktok: link }),
    video: z.object({ url: media, poster: media }),
    checkout: z.object({ addressRequired: z.boolean(), emailRequired: z.boolean() }),
  }),
);
export type SettingsChange = z.infer<typeof settingsChangeSchema>;
