import { once } from "node:events";
import http, { type IncomingHttpHeaders, type IncomingMessage } from "node:http";
import https from "node:https";
import { json } from "node:stream/consumers";
import { NotTaken } from "./errand";

interface ServiceCall {
  /** As staff know it, such as "Meta". */
  service: string;
  url: string;
  /** A form, or else sent as JSON. A call without one is a GET. */
  body?: URLSearchParams | object | undefined;
  headers?: Record<string, string>;
  timeoutMs: number;
}

export interface ServiceReply {
  status: number;
  headers: IncomingHttpHeaders;
  /** Undefined for a refusal that is not in JSON, as a proxy's is. */
  json: unknown;
}

const FORM = "application/x-www-form-urlencoded;charset=UTF-8";

/**
 * Makes a call and reads its JSON reply. No error repeats the request, which holds a key. It does
 * not use `fetch`, whose time-out does not say whether a connection was ever made.
 */
export async function callService(call: ServiceCall): Promise<ServiceReply> {
  const { service, body, timeoutMs } = call;
  const url = new URL(call.url);
  const isSecure = url.protocol === "https:";
  const isForm = body instanceof URLSearchParams;
  const request = (isSecure ? https : http).request(url, {
    method: body ? "POST" : "GET",
    headers: {
      ...(body && { "content-type": isForm ? FORM : "application/json" }),
      accept: "application/json",
      "user-agent": "Poshak",
      ...call.headers,
    },
    // A connection of its own, since a kept one may turn out to have been closed.
    agent: false,
    signal: AbortSignal.timeout(timeoutMs),
  });
  let mayHaveLeft = false;
  request.once("socket", (socket) =>
    socket.once(isSecure ? "secureConnect" : "connect", () => {
      mayHaveLeft = true;
    }),
  );
  try {
    // A failure after the reply's head also ends its body, and is heard there.
    request.on("error", () => {}).end(isForm ? String(body) : JSON.stringify(body));
    const [reply] = (await once(request, "response")) as [IncomingMessage];
    const { statusCode: status = 0, headers } = reply;
    const reading = json(reply);
    return { status, headers, json: await (status < 400 ? reading : reading.catch(() => {})) };
  } catch {
    if (mayHaveLeft) throw new Error(`${service} gave no clear answer.`);
    throw new NotTaken(`${service} could not be reached.`, { code: "unreached", forGood: false });
  }
}
