import {
  CLAIMS,
  type ClaimFilter,
  type ClaimQueue,
  claimQueueSchema,
  type Decision,
  decisionSchema,
  SEND_MONEY_SETTINGS,
  sendMoneySettingsSchema,
} from "@poshak/admin-contracts/send-money";
import * as z from "zod/mini";
import { adminCall } from "../kit/admin-call";

export function fetchClaims(query: Partial<ClaimFilter>): Promise<ClaimQueue> {
  return adminCall({ path: CLAIMS, query }, claimQueueSchema);
}

export const SEND_MONEY_SETUP = "/admin/settings?tab=send-money";

export async function takesSendMoney(): Promise<boolean> {
  const { numbers } = await adminCall({ path: SEND_MONEY_SETTINGS }, sendMoneySettingsSchema);
  return Object.values(numbers).some(Boolean);
}

export function decide({ id }: { id: number }, decision: Decision): Promise<unknown> {
  const body = z.encode(decisionSchema, decision);
  return adminCall({ method: "POST", path: `${CLAIMS}/${id}/decision`, body });
}
