import { once } from "node:events";
import { type IncomingHttpHeaders, type IncomingMessage, request } from "node:http";
import { buffer } from "node:stream/consumers";

export interface Call {
  method?: "GET" | "POST";
  path: string;
  headers?: Record<string, string>;
  body?: Buffer | string;
}

export interface RawReply {
  headers: IncomingHttpHeaders;
  /** As it crossed the wire: still compressed, if it was. */
  body: Buffer;
}

/** Rejects unless the answer is a success. */
export async function send(origin: string, { path, body, ...options }: Call): Promise<RawReply> {
  const sent = request(origin + path, options).end(body);
  const [reply] = (await once(sent, "response")) as [IncomingMessage];
  const content = await buffer(reply);
  if (Number(reply.statusCode) >= 300)
    throw new Error(`${path} answered ${reply.statusCode}: ${content}`);
  return { headers: reply.headers, body: content };
}
