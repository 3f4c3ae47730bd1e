import { type OwnPolicy, ownPolicySchema, type PolicyKey } from "../contracts/policy";
import type { Api } from "../contracts/transport";
import { call } from "./call";

export function fetchOwnPolicy(api: Api, { policy, locale }: PolicyKey): Promise<OwnPolicy> {
  return call(api, { path: `/api/v1/policies/${policy}/${locale}` }, ownPolicySchema);
}
