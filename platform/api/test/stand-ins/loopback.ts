import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { buffer } from "node:stream/consumers";

export interface Received {
  method: string;
  path: string;
  headers: Headers;
  /** From the form, or from the query when there is no body. */
  fields: Record<string, string>;
  /** The body, if it is JSON. */
  json?: Record<string, unknown> | undefined;
}

/** `lost-reply` does the work and then drops the connection. `hung-reply` does it and says nothing. */
export type Fault = "down" | "hang" | "nonsense" | "lost-reply" | "hung-reply";

/** A provider's server on 127.0.0.1, which misbehaves for as long as `fault` is set. */
export async function serveOnLoopback(answer: (request: Received) => Response | Promise<Response>) {
  const server = createServer(async (incoming, outgoing) => {
    const url = new URL(incoming.url!, control.url);
    const headers = new Headers(incoming.headers as Record<string, string>);
    const body = await buffer(incoming);
    const json = headers.get("content-type")?.includes("json") ? JSON.parse(`${body}`) : undefined;
    const isForm = body.length > 0 && !json;
    const form = isForm ? await new Response(body, { headers }).formData() : url.searchParams;
    const fields = Object.fromEntries(form) as Record<string, string>;
    const request = { method: incoming.method!, path: url.pathname, headers, fields, json };
    control.received.push(request);

    const fault = control.faultFor(request) ?? control.fault;
    if (fault === "hang") return;
    if (fault === "down") return incoming.socket.destroy();
    const reply =
      fault === "nonsense"
        ? new Response("<h1>Busy</h1>")
        : (control.refusal?.clone() ?? (await answer(request)));
    if (fault === "lost-reply") return incoming.socket.destroy();
    if (fault === "hung-reply") return;
    outgoing.writeHead(reply.status, Object.fromEntries(reply.headers)).end(await reply.text());
  });
  await once(server.listen(0, "127.0.0.1"), "listening");

  const control = {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    fault: undefined as Fault | undefined,
    /** Picks out single requests to fail. */
    faultFor: (_request: Received): Fault | undefined => undefined,
    /** While set, the answer to every request. */
    refusal: undefined as Response | undefined,
    received: [] as Received[],
    async close() {
      server.close();
      server.closeAllConnections();
      await once(server, "close");
    },
  };
  return control;
}
