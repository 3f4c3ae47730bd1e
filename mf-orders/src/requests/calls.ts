import { isApiError } from "poshak/shared/api/api-error";
import { call } from "poshak/shared/api/call";
import {
  type Cancellation,
  type CodeAsk,
  type CodeProof,
  type CodeSent,
  type CodeTry,
  codeProofSchema,
  codeSentSchema,
  type ExchangeAsk,
  ORDER_REQUESTS,
  type OwnOrder,
  ownOrderSchema,
  type ProvenOrder,
} from "poshak/shared/contracts/order-requests";
import type { ApiRequest } from "poshak/shared/contracts/transport";
import { api } from "poshak/shared/runtime/api";

function post(step: string, body: object, key?: string): ApiRequest {
  const headers = key ? { "Idempotency-Key": key } : undefined;
  return { method: "POST", path: `${ORDER_REQUESTS}/${step}`, body, headers };
}

/** The code of the shop's refusal. Undefined leaves it unknown whether the call did anything. */
export function refusalOf(error: unknown): string | undefined {
  if (!isApiError(error) || !error.status || error.status >= 500) return undefined;
  return error.status === 429 ? "too-fast" : error.problem?.code;
}

/** Null if the shop does not accept the proof. */
export function lookAtOrder(order: ProvenOrder): Promise<OwnOrder | null> {
  return call(api, post("look", order), ownOrderSchema).catch((error: unknown) =>
    refusalOf(error) === "not-proven" ? null : Promise.reject(error),
  );
}

export function cancelOrder(body: Cancellation, key: string): Promise<OwnOrder> {
  return call(api, post("cancel", body, key), ownOrderSchema);
}

export function askExchange(body: ExchangeAsk, key: string): Promise<OwnOrder> {
  return call(api, post("exchange", body, key), ownOrderSchema);
}

export function withdrawExchange(body: ProvenOrder & { requestId: number }): Promise<OwnOrder> {
  return call(api, post("withdraw", body), ownOrderSchema);
}

export function askForCode(body: CodeAsk): Promise<CodeSent> {
  return call(api, post("code", body), codeSentSchema);
}

export function tryCode(body: CodeTry): Promise<CodeProof> {
  return call(api, post("proof", body), codeProofSchema);
}
