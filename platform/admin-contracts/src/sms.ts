import { LOCALES } from "poshak/shared/contracts/locale";
import * as z from "zod/mini";
import { type OwnerText, ownerTextSchema } from "./owner-text";
import { pageQuerySchema } from "./products";
import {
  placeholdersIn,
  SMS_OCCASIONS,
  SMS_PLACEHOLDERS,
  type SmsTopic,
  STANDARD_SMS_TEXTS,
} from "./sms-texts";

export const SMS_LOG = "/api/v1/admin/sms";
export const SMS_CHOICES = "/api/v1/admin/sms/choices";
export const SMS_STATUS = "/api/v1/admin/sms/status";
export const SMS_TEST = "/api/v1/admin/sms/test";

export const SMS_PER_PAGE = 30;
const SMS_TEXT_LIMIT = 300;
const DAILY = { least: 50, most: 100_000 };
const DAILY_RULE = `Enter a whole number from ${DAILY.least} to 100,000`;

function faultIn(text: string, topic: SmsTopic): string | undefined {
  const known: readonly string[] = SMS_PLACEHOLDERS[topic];
  const used = placeholdersIn(text);
  const unknown = used.find((name) => !known.includes(name));
  if (unknown !== undefined) return `This text cannot use {${unknown}}`;
  return topic === "code" && text && !used.includes("code") ? "Include {code}" : undefined;
}

function textSchema(topic: SmsTopic): z.ZodMiniType<OwnerText, OwnerText> {
  return ownerTextSchema(SMS_TEXT_LIMIT).check(
    z.superRefine((text, { addIssue }) => {
      for (const locale of LOCALES) {
        const isEmpty = locale === "en" && !text.en && !text.bn;
        const message = isEmpty
          ? "Write it in at least one language"
          : faultIn(text[locale], topic);
        if (message) addIssue({ code: "custom", path: [locale], message });
      }
    }),
  );
}

export const smsChoicesSchema = z.object({
  sends: z.record(z.enum(SMS_OCCASIONS), z.boolean()),
  texts: z.object({
    placed: textSchema("placed"),
    confirmed: textSchema("confirmed"),
    shipped: textSchema("shipped"),
    "back-in-stock": textSchema("back-in-stock"),
    code: textSchema("code"),
  }),
  /** Which cash orders need a code. */
  askForCode: z.enum(["never", "new-or-risky", "always"]),
  /** The most codes in 24 hours, and also the most "placed" texts for orders that may be fake. */
  dailyLimit: z
    .int(DAILY_RULE)
    .check(z.gte(DAILY.least, DAILY_RULE), z.lte(DAILY.most, DAILY_RULE)),
});
export type SmsChoices = z.infer<typeof smsChoicesSchema>;

export const FIRST_SMS_CHOICES: SmsChoices = {
  sends: { placed: false, confirmed: false, shipped: false, "back-in-stock": false },
  texts: STANDARD_SMS_TEXTS,
  askForCode: "never",
  dailyLimit: 200,
};

export const smsStatusSchema = z.object({
  /** The name of the gateway in use. */
  gateway: z.nullable(z.string()),
  /** The settings that connect each gateway. */
  gateways: z.array(z.object({ name: z.string(), settings: z.array(z.string()) })),
  warning: z.nullable(z.string()),
  /** What links in texts start with. */
  origin: z.string(),
});
export type SmsStatus = z.infer<typeof smsStatusSchema>;

export const smsQuerySchema = z.extend(pageQuerySchema, {
  /** A phone number, or its start. */
  q: z.optional(z.string().check(z.maxLength(100))),
  show: z.optional(z.enum(["unknown", "unsent", "sent"])),
  orderId: z.optional(z.coerce.number().check(z.int32())),
});
export type SmsQuery = z.infer<typeof smsQuerySchema>;

export const smsRowSchema = z.object({
  id: z.int(),
  phone: z.string(),
  /** One of `SMS_TOPICS`, or `test`. */
  topic: z.string(),
  /** With dots in place of a code. */
  text: z.string(),
  order: z.nullable(z.object({ id: z.int(), number: z.string() })),
  createdAt: z.number(),
  state: z.enum(["waiting", "under-way", "done", "failed", "unknown", "withdrawn"]),
  /** Why the last try failed. */
  error: z.nullable(z.string()),
});
export type SmsRow = z.infer<typeof smsRowSchema>;

export const smsRowsSchema = z.object({ items: z.array(smsRowSchema), total: z.int() });
export type SmsRows = z.infer<typeof smsRowsSchema>;

export const smsTestSchema = z.object({
  phone: z.string().check(z.maxLength(40)),
  locale: z.enum(LOCALES),
});
export type SmsTest = z.infer<typeof smsTestSchema>;
