import { once } from "node:events";
import { type IncomingMessage, request } from "node:http";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import type { Call } from "./call";

export interface Visit {
  /** From when it was due, so that a stalled shop cannot hide its delay. */
  ms: number;
  /** Missing if the visitor gave up, or the connection failed. */
  reply?: { status: number | undefined; standIn: string | undefined; body: string };
}

export interface Arrivals {
  perSecond: number;
  seconds: number;
  patienceMs: number;
  next(): Call;
}

/** An open loop: visitors come on time, each on a new connection, however the shop is faring. */
export async function arrive(origin: string, arrivals: Arrivals): Promise<Visit[]> {
  const { perSecond, seconds, patienceMs, next } = arrivals;
  const start = performance.now();
  const visits: Promise<Visit>[] = [];
  while (visits.length < perSecond * seconds) {
    const dueAt = start + (visits.length * 1000) / perSecond;
    if (dueAt > performance.now()) await sleep(dueAt - performance.now());
    visits.push(visit(origin, next(), patienceMs, dueAt));
  }
  return Promise.all(visits);
}

export async function visit(
  origin: string,
  { path, body, ...options }: Call,
  patienceMs: number,
  dueAt = performance.now(),
): Promise<Visit> {
  const signal = AbortSignal.timeout(patienceMs);
  const sent = request(origin + path, { ...options, agent: false, signal }).end(body);
  try {
    const [response] = (await once(sent, "response")) as [IncomingMessage];
    const { statusCode: status, headers } = response;
    // Only an order's reply is read. Pages are compressed, and would fill the memory.
    const content = body ? await text(response) : await once(response.resume(), "end");
    const reply = { status, standIn: headers["x-stand-in"]?.toString(), body: String(content) };
    return { ms: performance.now() - dueAt, reply };
  } catch {
    return { ms: performance.now() - dueAt };
  }
}
