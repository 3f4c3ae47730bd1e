import { NotTaken } from "./errand";

/** Failures that come before any of a request has left. */
const UNREACHED = /^(ECONNREFUSED|ENOTFOUND|EAI_AGAIN|UND_ERR_CONNECT_TIMEOUT)$|CERT/;

export interface ServiceCall {
  /** As staff know it, such as "Meta". */
  service: string;
  url: string;
  body: URLSearchParams;
  timeoutMs: number;
}

/** Posts a form and reads its JSON reply. No error repeats the request, which holds a key. */
export async function callService(call: ServiceCall): Promise<{ status: number; json: unknown }> {
  const { service, url, body, timeoutMs } = call;
  const signal = AbortSignal.timeout(timeoutMs);
  try {
    const reply = await fetch(url, { method: "POST", body, redirect: "manual", signal });
    return { status: reply.status, json: await reply.json() };
  } catch (failure) {
    const { code = "" } = Object(Object(failure).cause) as { code?: string };
    if (!UNREACHED.test(code)) throw new Error(`${service} gave no clear answer.`);
    throw new NotTaken(`${service} could not be reached.`, { code: "unreached", forGood: false });
  }
}
