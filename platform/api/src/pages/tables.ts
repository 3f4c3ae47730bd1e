import type { Locale } from "poshak/shared/contracts/locale";
import type { Policy } from "poshak/shared/contracts/policy";

export interface PagesTables {
  /** The published policies in the plain format, and since when each has read so. */
  policyTexts: { policy: Policy; locale: Locale; text: string; updatedAt: number };
}
