import type { FastifyInstance } from "fastify";
import {
  type Books,
  type Carried,
  type PayoutOptions,
  type Stage,
  statementCsv,
} from "./courier-books";
import { type Fault, type Received, serveOnLoopback } from "./loopback";

export interface Clock {
  now(): number;
}

/** A test's API, whose clock the courier then shares, or a running shop's address. */
type Shop = { app: FastifyInstance; now(): number } | string;

export interface WebhookOptions {
  /** How often the shop is told. 0 drops the webhook, which `webhooks` still lists, and 2 repeats it. */
  webhooks?: number;
}

interface Dialect {
  id: string;
  clock: Clock;
  books: Books;
  bookingPath: string;
  answer(request: Received): Response;
  webhookHeaders: Record<string, string>;
  /** Undefined where the courier sends none. */
  eventOf(parcel: Carried): object | undefined;
  paidEvent?(parcel: Carried, collected: number): object;
}

/** What both couriers' stand-ins offer a test. */
export async function startCourier(dialect: Dialect) {
  const { books, clock } = dialect;
  const server = await serveOnLoopback(dialect.answer);
  const isBooking = ({ method, path }: Received) =>
    method === "POST" && path === dialect.bookingPath;
  const bookingFaults: (Fault | undefined)[] = [];
  server.faultFor = (request) => (isBooking(request) ? bookingFaults.shift() : undefined);
  const webhooks: object[] = [];
  let shop: Shop | undefined;

  /** Posts any body as a webhook, and gives the shop's reply. */
  async function sendWebhook(payload: object, auth = dialect.webhookHeaders) {
    if (!shop) throw new Error("Call `serve` first.");
    const url = `/api/v1/couriers/${dialect.id}/webhook`;
    const request = {
      method: "POST" as const,
      headers: { "content-type": "application/json", ...auth },
      body: JSON.stringify(payload),
    };
    if (typeof shop !== "string") {
      const { statusCode: status, headers } = await shop.app.inject({ url, ...request });
      return { status, headers };
    }
    const reply = await fetch(new URL(url, shop), request);
    await reply.arrayBuffer();
    return { status: reply.status, headers: Object.fromEntries(reply.headers) };
  }

  async function tell(event: object | undefined, times = 1) {
    if (!event) return;
    webhooks.push(event);
    for (let sent = 0; shop && sent < times; sent++) {
      const { status } = await sendWebhook(event);
      if (status >= 300) throw new Error(`The shop answered a webhook with ${status}.`);
    }
  }

  return Object.assign(server, {
    parcels: books.parcels,
    payouts: books.payouts,
    parcel: books.parcel,
    books: books.books,
    /** Books a parcel as the courier's own site would, for staff to type its number. */
    take: books.take,
    statementCsv,
    /** Every webhook so far, dropped ones too, to send late with `sendWebhook`. */
    webhooks,
    webhookHeaders: dialect.webhookHeaders,
    sendWebhook,
    /** Says where webhooks go. Until then, none is sent. */
    serve(to: Shop) {
      shop = to;
      if (typeof to !== "string") clock.now = to.now;
    },
    /** One fault for each of the next bookings, with `undefined` for none. `fault` breaks signing in too. */
    failBookings: (...faults: (Fault | undefined)[]) => void bookingFaults.push(...faults),
    bookingRequests: () => server.received.filter(isBooking),
    /** Moves a parcel, named by consignment number or reference, and tells the shop. */
    async move(name: string, stage: Stage, options: WebhookOptions & { collected?: number } = {}) {
      const parcel = books.parcel(name);
      books.advance(parcel, stage, options.collected);
      await tell(dialect.eventOf(parcel), options.webhooks);
      return parcel;
    },
    async payOut(options: PayoutOptions & WebhookOptions = {}) {
      const payout = books.settle(options);
      for (const { parcel, collected } of payout.lines) {
        await tell(dialect.paidEvent?.(parcel, collected), options.webhooks);
      }
      return payout;
    },
  });
}

export const isText = (
  value: unknown,
  least: number,
  most = Number.POSITIVE_INFINITY,
): value is string =>
  typeof value === "string" && [...value].length >= least && [...value].length <= most;

/** Laravel's lists of messages by field, or undefined if there is none. */
export function errorsOf(checks: Record<string, string | false | undefined>) {
  const failed = Object.entries(checks).flatMap(([field, text]) => (text ? [[field, [text]]] : []));
  return failed.length > 0 ? Object.fromEntries(failed) : undefined;
}
