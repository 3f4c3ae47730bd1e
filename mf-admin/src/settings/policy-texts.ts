import { LOCALES, type Locale } from "poshak/shared/contracts/locale";
import { ownPolicySchema, POLICIES, type Policy } from "poshak/shared/contracts/policy";
import { adminCall } from "../kit/admin-call";

export type PolicyPath = `${Policy}/${Locale}`;

/** The owner's texts. An empty one means that the standard text applies. */
export type PolicyTexts = Record<PolicyPath, string>;

export const POLICY_PATHS: PolicyPath[] = POLICIES.flatMap((policy) =>
  LOCALES.map((locale) => `${policy}/${locale}` as const),
);

export async function fetchPolicyTexts(): Promise<PolicyTexts> {
  const entries = POLICY_PATHS.map(async (path) => {
    const own = await adminCall({ path: `/api/v1/policies/${path}` }, ownPolicySchema);
    return [path, own?.text ?? ""];
  });
  return Object.fromEntries(await Promise.all(entries));
}

/** Only those that changed, since saving a policy also dates it. */
export async function savePolicyTexts(texts: PolicyTexts, before: PolicyTexts): Promise<void> {
  for (const path of POLICY_PATHS.filter((known) => texts[known] !== before[known])) {
    const body = { text: texts[path] };
    await adminCall({ method: "PUT", path: `/api/v1/admin/policies/${path}`, body });
  }
}
