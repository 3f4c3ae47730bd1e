import * as z from "zod/mini";
import { LOCALES } from "./locale";

/** Each is also the path of its page. */
export const POLICIES = ["terms-and-conditions", "privacy-policy", "return-refund"] as const;
export type Policy = (typeof POLICIES)[number];

const MAX_POLICY_LENGTH = 50_000;

export const policyParamsSchema = z.object({ policy: z.enum(POLICIES), locale: z.enum(LOCALES) });
export type PolicyKey = z.infer<typeof policyParamsSchema>;

/**
 * Plain text, in which a line that starts with `#` is a heading and one that starts with `-` is a
 * list item. Empty text brings the standard policy back.
 */
export const policyChangeSchema = z.object({
  text: z.string().check(z.trim(), z.maxLength(MAX_POLICY_LENGTH, "Use at most 50,000 characters")),
});

/** The owner's text, or null while the standard one applies. */
export const ownPolicySchema = z.nullable(z.object({ text: z.string(), updatedAt: z.number() }));
export type OwnPolicy = z.infer<typeof ownPolicySchema>;
