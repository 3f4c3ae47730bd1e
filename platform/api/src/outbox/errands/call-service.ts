import { once } from "node:events";
import http, { type IncomingMessage } from "node:http";
import https from "node:https";
import { json } from "node:stream/consumers";
import { NotTaken } from "./errand";

interface ServiceCall {
  /** As staff know it, such as "Meta". */
  service: string;
  url: string;
  body: URLSearchParams;
  timeoutMs: number;
}

/**
 * Posts a form and reads its JSON reply. No error repeats the request, which holds a key. It does
 * not use `fetch`, whose time-out does not say whether a connection was ever made.
 */
export async function callService(call: ServiceCall): Promise<{ status: number; json: unknown }> {
  const { service, body, timeoutMs } = call;
  const url = new URL(call.url);
  const isSecure = url.protocol === "https:";
  const request = (isSecure ? https : http).request(url, {
    method: "POST",
    headers: {
      "content-type": "application/x-www-form-urlencoded;charset=UTF-8",
      accept: "application/json",
      "user-agent": "Poshak",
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
    request.on("error", () => {}).end(String(body));
    const [reply] = (await once(request, "response")) as [IncomingMessage];
    return { status: reply.statusCode ?? 0, json: await json(reply) };
  } catch {
    if (mayHaveLeft) throw new Error(`${service} gave no clear answer.`);
    throw new NotTaken(`${service} could not be reached.`, { code: "unreached", forGood: false });
  }
}
