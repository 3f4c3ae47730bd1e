import { type Api, requestUrl } from "../contracts/transport";
import { frameHeaders } from "../page/frame-headers";
import { session } from "./session";

const TIMEOUT_MS = 15_000;

/** Fetches axios beside the code that will call the API, rather than after it. */
export function prepareApi(): void {
  import("axios").catch(() => undefined);
}

/** The browser's one HTTP client. axios is fetched by the first call, not by the first paint. */
export const api: Api = async (request) => {
  const { default: axios } = await import("axios");
  const { token } = session.get();
  const reply = await axios.request({
    method: request.method ?? "GET",
    url: requestUrl(request),
    data: request.body,
    headers: {
      ...frameHeaders(),
      ...(token ? { Authorization: `Bearer ${token}` } : {}),
      ...request.headers,
    },
    timeout: request.timeoutMs ?? TIMEOUT_MS,
    validateStatus: null,
  });
  const headers = Object.entries(reply.headers).map(([name, value]) => [name, String(value)]);
  return { status: reply.status, headers: Object.fromEntries(headers), body: reply.data };
};
