import {
  CLAIMS,
  type ClaimFilter,
  type ClaimQueue,
  claimQueueSchema,
  type Decision,
  decisionSchema,
} from "@poshak/admin-contracts/send-money";
import * as z from "zod/mini";
import { adminCall } from "../kit/admin-call";

export function fetchClaims(query: Partial<ClaimFilter>): Promise<ClaimQueue> {
  return adminCall({ path: CLAIMS, query }, claimQueueSchema);
}

export function decide({ id }: { id: number }, decision: Decision): Promise<unknown> {
  const body = z.encode(decisionSchema, decision);
  return adminCall({ method: "POST", path: `${CLAIMS}/${id}/decision`, body });
}
