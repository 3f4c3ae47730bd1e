import { fillSms, type SmsPlaceholder, type SmsTopic } from "@poshak/admin-contracts/sms-texts";
import { CODE_LENGTH } from "poshak/shared/contracts/sms-code";

/** The name of its errands. */
export const SMS = "sms";

/** Stands for a code wherever a text is kept or shown. */
export const HIDDEN_CODE: string = "•".repeat(CODE_LENGTH);

/** What the outbox keeps of one text. */
export interface Sms {
  /** As `01XXXXXXXXX`. */
  phone: string;
  topic: SmsTopic | "test";
  template: string;
  /** `link` is a path, and gets the shop's address when the text is sent. */
  values: Partial<Record<SmsPlaceholder, string>>;
  /** The order that caused it, if anyone may have made that up. */
  unprovenOrder?: number | undefined;
  /** The parcel that it tells of. */
  exchange?: number | undefined;
}

export function textOf({ template, values }: Sms, origin: string): string {
  return fillSms(template, { ...values, link: origin + (values.link ?? "") });
}
