import { CSRF_HEADER } from "@poshak/admin-contracts/staff";
import { isApiError } from "poshak/shared/api/api-error";
import { call } from "poshak/shared/api/call";
import type { ApiRequest } from "poshak/shared/contracts/transport";
import { api } from "poshak/shared/runtime/api";
import * as z from "zod/mini";
import { withRequestKey } from "./request-keys";

/** Calls the API as whoever is signed in, and checks the reply. Every failure is an `ApiError`. */
export function adminCall<Schema extends z.ZodMiniType = z.ZodMiniUnknown>(
  request: ApiRequest,
  schema?: Schema,
): Promise<z.infer<Schema>> {
  const send = (key?: string): Promise<z.infer<Schema>> => {
    const headers = {
      ...(key && { "Idempotency-Key": key }),
      ...request.headers,
      [CSRF_HEADER]: "1",
    };
    return call(api, { ...request, headers }, schema ?? z.unknown()) as Promise<z.infer<Schema>>;
  };
  return (request.method ?? "GET") === "GET" ? send() : withRequestKey(request, send);
}

/** What to tell the person about a failed call. */
export function failureMessage(error: unknown): string {
  if (!isApiError(error)) return "Something went wrong!";
  if (error.problem?.code === "signed-out") {
    return "You have been signed out. Sign in again in another tab, then try once more here.";
  }
  if (error.status === undefined) return "The shop did not answer. Check your connection.";
  return error.problem?.detail ?? "Something went wrong!";
}
