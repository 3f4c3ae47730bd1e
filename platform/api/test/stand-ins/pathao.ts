import { errorsOf, isText, startCourier } from "./courier";
import { type Carried, dhakaClock, openBooks, type Stage } from "./courier-books";
import type { Received } from "./loopback";

const BASE = "/aladdin/api/v1";
const STORE = 4410;
const TOKEN_LIFE_S = 432_000;
const WEBHOOK_SECRET = "stand-in-pathao-webhook";

const CITIES = [
  { city_id: 1, city_name: "Dhaka", zones: ["Dhanmondi", "60 feet", "Abdullahpur Uttara"] },
  { city_id: 2, city_name: "Chittagong", zones: ["Agrabad", "Halishahar"] },
  { city_id: 3, city_name: "Sylhet", zones: ["Zindabazar"] },
];
/** Dhanmondi is 101. */
const zonesOf = (id: unknown) =>
  CITIES.find(({ city_id }) => city_id === id)?.zones.map((zone_name, index) => ({
    zone_id: Number(id) * 100 + index + 1,
    zone_name,
  })) ?? [];

/** Each stage's event and status. Pathao has no word for a lost parcel. */
const WORDS: Record<Stage, [event: string, status: string]> = {
  booked: ["created", "Pending"],
  "picked-up": ["picked", "Picked"],
  "in-transit": ["in-transit", "In Transit"],
  "out-for-delivery": ["assigned-for-delivery", "Assigned for Delivery"],
  delayed: ["on-hold", "On Hold"],
  delivered: ["delivered", "Delivered"],
  "partly-delivered": ["partial-delivery", "Partial Delivery"],
  "coming-back": ["returned", "Return"],
  back: ["returned-to-merchant", "Returned To Merchant"],
  lost: ["on-hold", "On Hold"],
};

/** The books charge for every trip that began. */
const wasNeverPickedUp = ({ stage, deliveryFee }: Carried) =>
  stage === "coming-back" && !deliveryFee;
const wordsFor = (parcel: Carried): [event: string, status: string] =>
  wasNeverPickedUp(parcel) ? ["pickup-cancelled", "Pickup Cancelled"] : WORDS[parcel.stage];

const success = (data: object) => Response.json({ type: "success", code: 200, data });
const failure = (code: number, message: string, errors?: object) =>
  Response.json({ type: "error", code, message, errors }, { status: code });

/** Pathao on loopback. It books the same reference as often as it is asked to. */
export async function startPathao() {
  const clock = { now: Date.now };
  const now = () => clock.now();
  const books = openBooks({
    tariff: { dhaka: 6000, elsewhere: 11_000, returnShare: 0.5 },
    now,
    consignmentOf: (serial) => `DL1003${serial.toString(36).toUpperCase().padStart(6, "0")}`,
    payoutOf: (serial) => `INV${26_000 + serial}`,
  });
  const account = {
    clientId: "stand-in-pathao-client",
    /** Change it, and clear `tokens`, to withdraw the shop's keys. */
    clientSecret: "stand-in-pathao-secret",
    /** Each token's end. Clear it to have the shop sign in again. */
    tokens: new Map<string, number>(),
    signIns: 0,
    /** The addresses that it cannot place without a city and a zone. */
    puzzling: /nowhere/i,
    /** Phones whose parcels it refuses. */
    barred: new Set<string>(),
    /** Whether `order.paid` has the parcel's amounts, which the documents do not promise. */
    paysWithAmounts: true,
  };

  function signIn({ client_id, client_secret }: Record<string, unknown>) {
    account.signIns += 1;
    if (client_id !== account.clientId || client_secret !== account.clientSecret) {
      return failure(401, "The user credentials were incorrect.");
    }
    const access_token = `stand-in-token-${account.signIns}`;
    account.tokens.set(access_token, now() + TOKEN_LIFE_S * 1000);
    return Response.json({ access_token, refresh_token: "unused", expires_in: TOKEN_LIFE_S });
  }

  function create(order: Record<string, unknown>) {
    const { recipient_name: name, recipient_address: address, amount_to_collect: cash } = order;
    const phone = `${order.recipient_phone}`;
    const isPlaced =
      "recipient_city" in order || "recipient_zone" in order
        ? zonesOf(order.recipient_city).some(({ zone_id }) => zone_id === order.recipient_zone)
        : !account.puzzling.test(`${address}`);
    const weight = Number(order.item_weight);
    const errors = errorsOf({
      store_id: order.store_id !== STORE && "Wrong store selected.",
      recipient_name: !isText(name, 3, 100) && "The recipient name must be 3 to 100 characters.",
      recipient_phone:
        (!/^01\d{9}$/.test(phone) || account.barred.has(phone)) &&
        "The recipient phone is not a valid number.",
      recipient_address: !isText(address, 10, 220) && "The address must be 10 to 220 characters.",
      recipient_zone: !isPlaced && "The recipient zone field is required.",
      delivery_type:
        order.delivery_type !== 48 && order.delivery_type !== 12 && "Wrong delivery type.",
      item_type: order.item_type !== 1 && order.item_type !== 2 && "Wrong item type.",
      item_quantity: !Number.isInteger(order.item_quantity) && "The item quantity is required.",
      item_weight: !(weight >= 0.5 && weight <= 10) && "The item weight must be 0.5 to 10.",
      amount_to_collect:
        !(Number.isInteger(cash) && Number(cash) >= 0) && "The amount must be an integer.",
    });
    if (errors) return failure(422, "Please fix the given errors", errors);
    const parcel = books.take({
      reference: `${order.merchant_order_id}`,
      name: `${name}`,
      phone,
      address: `${address}`,
      toCollect: Number(cash) * 100,
    });
    return success({
      ...namesOf(parcel),
      order_status: "Pending",
      delivery_fee: parcel.quote / 100,
    });
  }

  const namesOf = (parcel: Carried) => ({
    consignment_id: parcel.consignment,
    merchant_order_id: parcel.reference,
  });

  function info(parcel: Carried | undefined) {
    if (!parcel) return failure(404, "Order not found");
    const order_status = wordsFor(parcel)[1];
    return success({
      ...namesOf(parcel),
      order_status,
      order_status_slug: order_status.replaceAll(" ", "_"),
      updated_at: dhakaClock(parcel.movedAt),
      invoice_id: parcel.payout,
    });
  }

  function answer({ method, path, headers, json = {} }: Received): Response {
    const call = `${method} ${path.replace(BASE, "")}`;
    if (call === "POST /external/login") return signIn(json);
    const endsAt = account.tokens.get(headers.get("authorization")?.replace("Bearer ", "") ?? "");
    if (endsAt === undefined) return failure(400, "Bad request");
    if (endsAt <= now()) return failure(401, "Unauthorized");
    const id = call.split("/")[2] ?? "";
    if (call === "POST /orders") return create(json);
    if (call === `GET /orders/${id}/info`) return info(books.find(id));
    if (call === `GET /cities/${id}/zone-list`) return success({ data: zonesOf(Number(id)) });
    if (call === "GET /city-list")
      return success({ data: CITIES.map(({ zones, ...city }) => city) });
    if (call === "GET /stores") {
      return success({
        data: [
          { store_id: STORE, store_name: "Main Store", is_active: 1 },
          { store_id: 4409, store_name: "Old Store", is_active: 0 },
        ],
      });
    }
    return failure(404, "Not found");
  }

  const event = (name: string, parcel: Carried, more: object) => ({
    event: `order.${name}`,
    ...namesOf(parcel),
    store_id: STORE,
    timestamp: new Date(now()).toISOString(),
    updated_at: dhakaClock(now()),
    ...more,
  });

  const courier = await startCourier({
    id: "pathao",
    clock,
    books,
    bookingPath: `${BASE}/orders`,
    answer,
    webhookHeaders: { "x-pathao-signature": WEBHOOK_SECRET },
    eventOf: (parcel) =>
      event(wordsFor(parcel)[0], parcel, {
        ...(parcel.stage.endsWith("delivered") && { collected_amount: parcel.collected / 100 }),
        ...(wordsFor(parcel)[0] === "returned" && { reason: "The customer refused it." }),
      }),
    paidEvent: (parcel, collected) =>
      event("paid", parcel, {
        invoice_id: parcel.payout,
        ...(account.paysWithAmounts && {
          collected_amount: collected / 100,
          delivery_fee: parcel.deliveryFee / 100,
        }),
      }),
  });
  const settings: Record<string, string> = {
    PATHAO_URL: courier.url,
    PATHAO_CLIENT_ID: account.clientId,
    PATHAO_CLIENT_SECRET: account.clientSecret,
    PATHAO_STORE_ID: `${STORE}`,
    PATHAO_WEBHOOK_SECRET: WEBHOOK_SECRET,
  };
  return Object.assign(courier, { account, settings });
}

export type Pathao = Awaited<ReturnType<typeof startPathao>>;
