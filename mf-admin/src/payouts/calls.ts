import { HOLDINGS_API, type Holdings, holdingsSchema } from "@poshak/admin-contracts/payouts";
import type { ApiRequest } from "poshak/shared/contracts/transport";
import { adminCall } from "../kit/admin-call";

export const PAYOUTS = { to: "/admin/payouts", label: "Payouts" };

/** For calls that read a file, ask a courier or go through thousands of lines. */
export const LONG_MS = 3 * 60_000;

export function fetchHoldings(): Promise<Holdings> {
  return adminCall({ path: HOLDINGS_API }, holdingsSchema);
}

export function send(method: ApiRequest["method"], path: string, body?: object): Promise<unknown> {
  return adminCall({ method, path, body, timeoutMs: LONG_MS });
}
