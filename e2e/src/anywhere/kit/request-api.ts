import type { APIRequestContext } from "@playwright/test";
import { type Api, requestUrl } from "poshak/shared/contracts/transport";

/** The shop's API through a browser's own cookies, and so inside its preview. */
export function requestApi(request: APIRequestContext): Api {
  return async (call) => {
    const reply = await request.fetch(requestUrl(call), {
      method: call.method ?? "GET",
      data: call.body,
    });
    const headers = reply.headers();
    const isJson = headers["content-type"]?.includes("json");
    return { status: reply.status(), headers, body: await (isJson ? reply.json() : reply.text()) };
  };
}
