import { createHmac, randomBytes } from "node:crypto";
import { type Received, serveOnLoopback } from "./loopback";

const SECRET_KEY = "sk_test_standIn";
const WEBHOOK_SECRET = "whsec_standIn";
export const CARDS = { good: "4242424242424242", declined: "4000000000000002" };

const INTENT_FIELDS =
  /^(amount|currency|description|metadata\[\w+]|allowed_payment_method_types\[\d])$/;
const CANCEL_REASONS = ["abandoned", "duplicate", "fraudulent", "requested_by_customer"];

const newId = (prefix: string) => `${prefix}_${randomBytes(9).toString("hex")}`;

function refuse(code: string, message: string, status = 400, type = "invalid_request_error") {
  return Response.json({ error: { type, code, message } }, { status });
}

/** The part of Stripe's API that the shop uses, with its limits and its idempotency rules. */
export async function startStripe() {
  const intents: any[] = [];
  const refunds: any[] = [];
  const settled = new Map<string, object>();
  const remembered = new Map<string, { request: string; reply: Response }>();

  function createIntent(fields: Received["fields"]) {
    const unknown = Object.keys(fields).find((name) => !INTENT_FIELDS.test(name));
    if (unknown) return refuse("parameter_unknown", `Received unknown parameter: ${unknown}`);
    if (fields.currency !== "bdt") return refuse("parameter_invalid", "Invalid currency");
    if (!/^\d{1,8}$/.test(fields.amount!)) return refuse("amount_too_large", "Invalid amount");
    if (Number(fields.amount) < 6500) return refuse("amount_too_small", "Amount is too small");
    const id = newId("pi");
    const intent = {
      id,
      object: "payment_intent",
      amount: Number(fields.amount),
      amount_received: 0,
      currency: fields.currency,
      client_secret: newId(`${id}_secret`),
      metadata: { attempt: fields["metadata[attempt]"] },
      status: "requires_payment_method",
      latest_charge: null,
    };
    intents.push(intent);
    return Response.json(intent);
  }

  function cancelIntent(intent: any, { cancellation_reason: reason }: Received["fields"]) {
    if (reason && !CANCEL_REASONS.includes(reason))
      return refuse("parameter_invalid", "Bad reason");
    if (!intent.status.startsWith("requires_")) {
      return refuse("payment_intent_unexpected_state", `Its status is ${intent.status}.`);
    }
    return Response.json(Object.assign(intent, { status: "canceled" }));
  }

  function createRefund({ payment_intent, amount }: Received["fields"]) {
    const received = intents.find(({ id }) => id === payment_intent)?.amount_received ?? 0;
    const earlier = refunds.filter(
      (refund) => refund.payment_intent === payment_intent && refund.status !== "failed",
    );
    const left = earlier.reduce((sum, refund) => sum - refund.amount, received);
    if (Number(amount) > left) return refuse("amount_too_large", "More than is left to refund.");
    const refund = { id: newId("re"), payment_intent, amount: Number(amount), status: "succeeded" };
    refunds.push(refund);
    return Response.json(refund);
  }

  function route({ method, path, fields }: Received) {
    const [, , kind, id, action] = path.split("/");
    if (method === "POST" && path === "/v1/payment_intents") return createIntent(fields);
    if (method === "POST" && path === "/v1/refunds") return createRefund(fields);
    const found = (kind === "refunds" ? refunds : intents).find((one) => one.id === id);
    if (!found) return refuse("resource_missing", `No such object: ${id}`, 404);
    if (action === "cancel") return cancelIntent(found, fields);
    if (fields["expand[0]"] !== "latest_charge.balance_transaction") return Response.json(found);
    const charge = { id: found.latest_charge, balance_transaction: settled.get(found.id) ?? null };
    return Response.json({ ...found, latest_charge: found.latest_charge && charge });
  }

  /** Some time after a payment, Stripe books it in the account's currency, in its smallest unit. */
  function settle(intent: any, booked: { currency: string; amount: number; fee: number }) {
    settled.set(intent.id, { id: newId("txn"), ...booked, net: booked.amount - booked.fee });
  }

  /** What Stripe.js does with a card. A decline leaves the intent ready for another. */
  function confirm(clientSecret: string, card: string) {
    const intent = intents.find((one) => one.client_secret === clientSecret);
    if (!intent?.status.startsWith("requires_"))
      return { error: { message: "It cannot be paid." } };
    if (card !== CARDS.good) return { error: { message: "Your card was declined." } };
    Object.assign(intent, { status: "succeeded", amount_received: intent.amount });
    intent.latest_charge = newId("ch");
    return { paymentIntent: intent };
  }

  const server = await serveOnLoopback((request) => {
    const given = request.headers.get("authorization");
    if (given !== `Bearer ${SECRET_KEY}`) return refuse("", `Invalid API Key: ${given}`, 401);
    const key = request.headers.get("idempotency-key");
    if (!key) return route(request);

    const asked = JSON.stringify([request.path, request.fields]);
    remembered.get(key)?.reply.headers.set("idempotent-replayed", "true");
    const first = remembered.get(key) ?? { request: asked, reply: route(request) };
    remembered.set(key, first);
    if (first.request === asked) return first.reply.clone();
    return refuse("", "The key was used with other parameters.", 400, "idempotency_error");
  });

  /** A webhook request about an intent, signed at the given time. */
  function event(type: string, intent: object, at: number, secret = WEBHOOK_SECRET) {
    const body = { id: newId("evt"), object: "event", type, data: { object: intent } };
    const payload = JSON.stringify(body, null, 2);
    const seconds = Math.floor(at / 1000);
    const signature = createHmac("sha256", secret).update(`${seconds}.${payload}`).digest("hex");
    const headers = {
      "content-type": "application/json; charset=utf-8",
      "stripe-signature": `t=${seconds},v1=${signature}`,
    };
    return { payload, headers };
  }

  const settings = {
    STRIPE_PUBLISHABLE_KEY: "pk_test_standIn",
    STRIPE_SECRET_KEY: SECRET_KEY,
    STRIPE_WEBHOOK_SECRET: WEBHOOK_SECRET,
    STRIPE_API_URL: server.url,
  };
  return Object.assign(server, { settings, intents, refunds, confirm, settle, event });
}
