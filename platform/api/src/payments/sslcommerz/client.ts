import type * as z from "zod/mini";
import type { ApiSettings } from "../../kernel/settings";
import { ProviderError } from "../provider";

export interface SslcommerzAccount {
  storeId: string;
  storePassword: string;
  url: string;
  timeoutMs: number;
}

export function sslcommerzAccount(settings: ApiSettings): SslcommerzAccount | undefined {
  const { SSLCOMMERZ_STORE_ID: storeId, SSLCOMMERZ_STORE_PASSWORD: storePassword } = settings;
  if (!storeId || !storePassword) return undefined;
  return {
    storeId,
    storePassword,
    url: settings.SSLCOMMERZ_URL,
    timeoutMs: settings.PAYMENT_TIMEOUT_MS,
  };
}

const ENDPOINTS = {
  start: { method: "POST", path: "/gwprocess/v4/api.php" },
  validate: { method: "GET", path: "/validator/api/validationserverAPI.php" },
  /** Queries and refunds: the fields choose which. */
  manage: { method: "GET", path: "/validator/api/merchantTransIDvalidationAPI.php" },
} as const;

/** The password travels in the address of a GET call, so no error from `fetch` is passed on. */
export async function callSslcommerz<Schema extends z.ZodMiniType>(
  account: SslcommerzAccount,
  endpoint: keyof typeof ENDPOINTS,
  fields: Record<string, string>,
  schema: Schema,
): Promise<z.infer<Schema>> {
  const { method, path } = ENDPOINTS[endpoint];
  const signedIn = { ...fields, store_id: account.storeId, store_passwd: account.storePassword };
  const url = new URL(path, account.url);
  if (method === "GET") url.search = `${new URLSearchParams({ ...signedIn, format: "json" })}`;

  const body = method === "POST" ? toForm(signedIn) : null;
  const signal = AbortSignal.timeout(account.timeoutMs);
  const reply = await fetch(url, { method, body, signal, redirect: "error" }).catch(() => {
    throw new ProviderError(`SSLCommerz: no answer to ${endpoint}`);
  });
  const checked = schema.safeParse(await reply.json().catch(() => undefined));
  if (reply.ok && checked.success) return checked.data;
  throw new ProviderError(`SSLCommerz: unusable answer to ${endpoint}, status ${reply.status}`);
}

/** Multipart, as SSLCommerz's own SDKs send. */
function toForm(fields: Record<string, string>): FormData {
  const form = new FormData();
  for (const [name, value] of Object.entries(fields)) form.set(name, value);
  return form;
}
