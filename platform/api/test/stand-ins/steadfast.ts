import { errorsOf, isText, startCourier } from "./courier";
import { type Carried, dhakaClock, openBooks, type Payout, type Stage } from "./courier-books";
import type { Received } from "./loopback";

const MINUTE = 60_000;
const WEBHOOK_TOKEN = "stand-in-steadfast-webhook";

const STATUSES: Record<Stage, string> = {
  booked: "in_review",
  "picked-up": "pending",
  "in-transit": "pending",
  "out-for-delivery": "pending",
  delayed: "hold",
  delivered: "delivered",
  "partly-delivered": "partial_delivered",
  "coming-back": "cancelled",
  back: "cancelled",
  lost: "exceptional",
};
/** These stages send a message with no status. */
const MESSAGES: Partial<Record<Stage, string>> = {
  "in-transit": "Parcel received at the hub.",
  "out-for-delivery": "Assigned to a rider.",
  delayed: "Parcel is on hold.",
};

const unauthorised = () => new Response("Unauthorized Access", { status: 401 });
const tooMany = () => Response.json({ message: "Too Many Attempts." }, { status: 429 });
const trackingCodeOf = ({ consignment }: Carried) =>
  `SF${Number(consignment).toString(16).toUpperCase()}`;
const cashOf = (parcel: Carried) => (parcel.collected || parcel.toCollect) / 100;

/**
 * Steadfast on loopback. Where its guide leaves room, it does the worse thing: a look-up that finds
 * nothing gets a 401, which counts towards the lock-out and is cached as any status is.
 */
export async function startSteadfast() {
  const clock = { now: Date.now };
  const now = () => clock.now();
  const books = openBooks({
    tariff: { dhaka: 6000, elsewhere: 13_000, returnShare: 0 },
    now,
    consignmentOf: (serial) => `${1_424_100 + serial}`,
    payoutOf: (serial) => `SFC-${88_200 + serial}`,
  });
  const account = {
    /** Change one to withdraw the shop's keys. */
    apiKey: "stand-in-steadfast-key",
    secretKey: "stand-in-steadfast-secret",
    isSuspended: false,
    /** When each 401 was given. */
    failures: [] as number[],
    lockedUntil: 0,
    /** Phones whose parcels it refuses. */
    barred: new Set<string>(),
    scores: new Map<
      string,
      { delivery_ratio: number; volume_band: string; total_reports: number }
    >(),
    /** In the last day. */
    scoresGiven: 0,
  };
  const cache = new Map<string, { at: number; status: string | undefined }>();

  function fail() {
    account.failures.push(now());
    const recent = account.failures.filter((at) => at > now() - 5 * MINUTE);
    if (recent.length >= 10) account.lockedUntil = now() + 60 * MINUTE;
    return unauthorised();
  }

  function create(order: Record<string, unknown>) {
    if (account.isSuspended)
      return Response.json({ message: "Account is not active." }, { status: 403 });
    const { invoice, recipient_name: name, recipient_address: address, cod_amount: cash } = order;
    const phone = `${order.recipient_phone}`;
    const errors = errorsOf({
      invoice:
        !isText(invoice, 1, 100) || /[^\w-]/.test(invoice)
          ? "The invoice may only contain letters, numbers, dashes and underscores."
          : books.find(invoice) && "The invoice has already been taken.",
      recipient_name: !isText(name, 1) && "The recipient name field is required.",
      recipient_phone:
        (!/^01\d{9}$/.test(phone) || account.barred.has(phone)) &&
        "The recipient phone format is invalid.",
      recipient_address: !isText(address, 1) && "The recipient address field is required.",
      cod_amount:
        !(typeof cash === "number" && cash >= 0 && cash <= 1e6) && "The cod amount is invalid.",
    });
    if (errors) return Response.json({ status: 400, errors });
    const stored = (text: unknown, most: number) =>
      [...`${text}`.replace(/[{};<>]/g, " ")].slice(0, most).join("");
    const parcel = books.take({
      reference: `${invoice}`,
      name: stored(name, 100),
      phone,
      address: stored(address, 490),
      toCollect: Math.round(Number(cash) * 100),
    });
    const consignment = {
      consignment_id: Number(parcel.consignment),
      invoice,
      tracking_code: trackingCodeOf(parcel),
      status: "in_review",
    };
    return Response.json({
      status: 200,
      message: "Consignment has been created successfully.",
      consignment,
    });
  }

  function status(path: string, parcel: Carried | undefined, withReturn = false) {
    if (now() >= (cache.get(path)?.at ?? Number.NEGATIVE_INFINITY) + MINUTE) {
      const isBack = withReturn && parcel?.stage === "back";
      const rest = parcel?.collected ? "partial_delivered" : "cancelled";
      cache.set(path, {
        at: now(),
        status: isBack ? `${rest}_return_received` : parcel && STATUSES[parcel.stage],
      });
    }
    const delivery_status = cache.get(path)?.status;
    return delivery_status ? Response.json({ status: 200, delivery_status }) : fail();
  }

  const summaryOf = (payout: Payout) => ({
    payment_id: payout.reference,
    amount: payout.collected / 100,
    due_bills: payout.deliveryFee / 100,
    charges: payout.cashFee / 100,
    total: payout.net / 100,
    status_label: payout.isPaid ? "Paid" : "Processing",
    paid_at: payout.isPaid ? dhakaClock(payout.paidAt) : null,
  });

  function payments(id: string | undefined, page: number) {
    if (!id) {
      const listed = books.payouts.toReversed().slice((page - 1) * 10, page * 10);
      return Response.json({ status: 1, payments: listed.map(summaryOf) });
    }
    const payout = books.payouts.find(
      ({ reference }) => reference === `SFC-${id.replace(/\D/g, "")}`,
    );
    if (!payout) return Response.json({ message: "Not found" }, { status: 404 });
    const consignments = payout.lines.map(({ parcel, collected }) => ({
      consignment_id: Number(parcel.consignment),
      invoice: parcel.reference,
      cod_amount: parcel.collected ? collected / 100 : cashOf(parcel),
      status:
        parcel.stage === "back" && parcel.collected ? "partial_delivered" : STATUSES[parcel.stage],
    }));
    return Response.json({ status: 1, payment: { ...summaryOf(payout), consignments } });
  }

  let scoringSince = Number.NaN;
  function score(phone: string) {
    if (now() >= scoringSince + 24 * 60 * MINUTE) account.scoresGiven = 0;
    if (account.scoresGiven === 0) scoringSince = now();
    if (account.scoresGiven >= 10 + 4 * books.parcels.length) return tooMany();
    account.scoresGiven += 1;
    const none = { delivery_ratio: null, volume_band: "none", total_reports: 0 };
    return Response.json({ status: 200, phone, ...(account.scores.get(phone) ?? none) });
  }

  function answer({ method, path, headers, fields, json }: Received): Response {
    if (now() < account.lockedUntil) return tooMany();
    if (headers.get("api-key") !== account.apiKey) return fail();
    if (headers.get("secret-key") !== account.secretKey) return fail();
    const [call, id, phone = ""] = path.replace("/api/v1/", "").split("/");
    const parcel = books.find(id ?? "");
    switch (`${method} ${call}`) {
      case "POST create_order":
        return create(json ?? {});
      case "GET get_balance":
        return Response.json({ status: 200, current_balance: books.books().held.net / 100 });
      case "GET status_by_cid":
      case "GET status_by_invoice":
        return status(path, parcel);
      case "GET status_with_return_status_by_cid":
        return status(path, parcel, true);
      case "GET status_by_trackingcode":
        return status(
          path,
          books.parcels.find((one) => trackingCodeOf(one) === id),
        );
      case "GET trackings_by_invoice":
        if (!parcel) return fail();
        return Response.json({
          status: 200,
          tracking: [{ consignment_id: Number(parcel.consignment) }],
        });
      case "GET payments":
        return payments(id, Number(fields.page ?? 1));
      case "GET fraud_check":
        return score(phone);
      default:
        return new Response("Not found", { status: 404 });
    }
  }

  /** Only polling tells that a parcel is back or lost. */
  function eventOf(parcel: Carried) {
    const { stage } = parcel;
    if (stage === "booked" || stage === "back" || stage === "lost") return undefined;
    const about = {
      consignment_id: Number(parcel.consignment),
      invoice: parcel.reference,
      updated_at: dhakaClock(parcel.movedAt),
    };
    const message = MESSAGES[stage];
    if (message)
      return { notification_type: "tracking_update", ...about, tracking_message: message };
    return {
      notification_type: "delivery_status",
      ...about,
      status: STATUSES[stage].replace(/^./, (first) => first.toUpperCase()),
      cod_amount: cashOf(parcel),
      delivery_charge: (parcel.deliveryFee || parcel.quote) / 100,
      tracking_message: "The status has been updated.",
    };
  }

  const courier = await startCourier({
    id: "steadfast",
    clock,
    books,
    bookingPath: "/api/v1/create_order",
    answer,
    webhookHeaders: { authorization: `Bearer ${WEBHOOK_TOKEN}` },
    eventOf,
  });
  const settings: Record<string, string> = {
    STEADFAST_URL: `${courier.url}/api/v1`,
    STEADFAST_API_KEY: account.apiKey,
    STEADFAST_SECRET_KEY: account.secretKey,
    STEADFAST_WEBHOOK_TOKEN: WEBHOOK_TOKEN,
  };
  return Object.assign(courier, { account, settings });
}

export type Steadfast = Awaited<ReturnType<typeof startSteadfast>>;
