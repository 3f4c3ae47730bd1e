import { isApiError } from "poshak/shared/api/api-error";
import { call } from "poshak/shared/api/call";
import type { Locale } from "poshak/shared/contracts/locale";
import { sendOnce } from "poshak/shared/forms/request-key";
import { api } from "poshak/shared/runtime/api";
import * as z from "zod/mini";

export type Channel = "email" | "sms";
export type Outcome = "done" | "address" | "inStock" | "gone" | "noSms" | "tooMany" | "failed";

interface Alert {
  sizeId: number;
  channel: Channel;
  address: string;
  locale: Locale;
}

const REFUSALS: Record<string, Outcome> = {
  "invalid-input": "address",
  "in-stock": "inStock",
  "not-found": "gone",
  "no-sms": "noSms",
};

/** The shop judges the address. Its rule for phones, used here, would weigh on every listing. */
export async function askForAlert(body: Alert): Promise<Outcome> {
  const request = { method: "POST", path: "/api/v1/stock-alerts", body } as const;
  try {
    await sendOnce("stock-alert", body, (key) =>
      call(api, { ...request, headers: { "Idempotency-Key": key } }, z.unknown()),
    );
    return "done";
  } catch (error) {
    if (!isApiError(error)) throw error;
    return error.status === 429 ? "tooMany" : (REFUSALS[error.problem?.code ?? ""] ?? "failed");
  }
}
