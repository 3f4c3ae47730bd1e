import { CUSTOMERS_API } from "@poshak/admin-contracts/customers";
import { FIRST_SMS_CHOICES, SMS_CHOICES } from "@poshak/admin-contracts/sms";
import { SMS_OCCASIONS } from "@poshak/admin-contracts/sms-texts";
import Fastify from "fastify";
import { expect, onTestFinished } from "vitest";
import { watchLandings } from "../src/marketing/landings/watch-landings";
import { addCoupon } from "./coupons";
import { startCouriers } from "./couriers";
import { customersOf } from "./customers";
import { ADMIN, TO_DELIVERED } from "./order-desk";
import { confirm, OTHER_ID, REJECT, sent, startWalletShop } from "./sending-money";
import { makeProduct, orderPayload, storedOrder } from "./shopping";
import { startMeta } from "./stand-ins/meta";
import { startSmsGateway } from "./stand-ins/sms";

export const RINA = {
  NAME: "Rinaz Akhtari",
  PHONE: "01755501234",
  EMAIL: "Rinaz.A@post.example",
  ADDRESS: "9 Kadamtola Lane",
};
/** Anything that she, staff or a courier typed about her. */
export const HER = /rinaz|akhtari|রিনাজ|1755-?501234|৫০১২৩৪|kadamtola|shimultola/i;
export const HER_NETWORK = "203.0.113.9";
const ABOUT_HER = "Rinaz (রিনাজ), ০১৭৫৫-৫০১২৩৪, of Kadamtola";

/** A shop with every outside service on, where Rina has done all that a customer can. */
export async function liveFullLife() {
  const [gateway, couriers] = await Promise.all([startSmsGateway(), startCouriers()]);
  const meta = await startMeta(() => api.clock.now);
  onTestFinished(async () => void (await Promise.all([gateway.close(), meta.server.close()])));
  const settings = {
    ...gateway.settings,
    ...couriers.settings,
    ...meta.settings,
    RATE_LIMIT: "on",
  };
  const shop = await startWalletShop({}, settings);
  const { api, owner, shirt, read } = shop;
  couriers.serve(api);
  const customers = customersOf(api, owner);
  const sends = Object.fromEntries(SMS_OCCASIONS.map((occasion) => [occasion, true]));
  await owner.put(SMS_CHOICES, { ...FIRST_SMS_CHOICES, sends });
  await addCoupon(owner, { maxUsesPerPhone: 1 });

  const pages = Fastify();
  watchLandings(pages, api);
  pages.get("/*", () => "A page");
  const landed = await pages.inject("/?utm_source=fb&utm_campaign=Eid&fbclid=IwAR0_rinaz-Click01");
  const cookies = Object.fromEntries(landed.cookies.map(({ name, value }) => [name, value]));

  let keys = 0;
  async function must(url: string, payload: object, headers = {}, method: "POST" | "PUT" = "POST") {
    const keyed = { "idempotency-key": `key ${keys++}`, ...headers };
    const from = "cookie" in headers ? {} : { cookies, remoteAddress: HER_NETWORK };
    const reply = await api.app.inject({ method, url, payload, headers: keyed, ...from });
    expect(reply.statusCode, reply.body).toBeLessThan(300);
    expect(reply.body).not.toContain('"Issuccess":false');
    return reply.body && reply.json();
  }
  const asStaff = (path: string, payload: object) => must(ADMIN + path, payload, owner.headers);
  async function change({ id }: { id: number }, ...changes: object[]) {
    for (const one of changes) {
      await asStaff(`/orders/${id}/changes`, {
        version: (await read({ id })).version,
        change: one,
      });
    }
  }
  async function buy(changes: Record<string, any> = {}, headers = {}) {
    const payload = orderPayload([shirt.line()], {
      Shipment: { ...RINA, COMMENTS: ABOUT_HER },
      ...changes,
    });
    return storedOrder(api, (await must("/api/Order/AddOrder", payload, headers)).ORDER_ID);
  }
  const asBuyer = (step: string, { trackingId, publicId: proof }: any, body = {}) =>
    must(`/api/v1/order-requests/${step}`, { trackingId, proof, ...body });

  await customers.upload(`Name,Phone,Address,Note\n${RINA.NAME},${RINA.PHONE},Shimultola,Rinaz`);
  await buy({}, { "x-test-preview": "1" });

  // Corrected, carried by a courier who names her, reviewed, and refused an exchange.
  const first = await buy(
    { COUPON_CODE: "EID10", TOTAL_AMOUNT: 1160 },
    { "idempotency-key": "first" },
  );
  await api.jobs.run("send-sms");
  await change(first, { action: "edit", email: "rinaz.typo@post.example", phone: "01755509999" });
  await change(first, {
    action: "edit",
    email: RINA.EMAIL,
    phone: RINA.PHONE,
    address: "Shimultola",
  });
  await change(first, { action: "note", text: ABOUT_HER });
  const { call } = await asStaff("/calls", {});
  await asStaff(`/calls/${first.id}/answer`, { answer: "no-answer", version: call.order.version });
  await change(first, { action: "confirm" });
  await asStaff("/bookings", { courier: "steadfast", parcels: [{ orderId: first.id }] });
  await api.jobs.run("send-steadfast-booking");
  // The stand-in's refusals quote nobody, as a real courier's may.
  const booked = api.db.updateTable("bookings").set({ problem: ABOUT_HER }).returningAll();
  const booking = await booked.executeTakeFirstOrThrow();
  await api.db
    .updateTable("errands")
    .set({ error: ABOUT_HER })
    .where("kind", "like", "%booking")
    .execute();
  await asStaff("/bookings/handovers", { ids: [booking.id] });
  const courierSays = (tracking_message: string) =>
    couriers.steadfast.sendWebhook({
      notification_type: "delivery_status",
      consignment_id: Number(booking.consignment),
      status: "delivered",
      cod_amount: 1160,
      tracking_message,
    });
  await courierSays(`Received by ${ABOUT_HER}`);
  await change(first, {
    action: "adjust",
    deliveryCharge: 60,
    reason: ABOUT_HER,
    paidInFull: true,
  });
  await change(first, { action: "refund", method: "bKash", reference: RINA.PHONE, amount: 20 });
  await couriers.steadfast.move(booking.reference, "delivered", { webhooks: 0 });
  await couriers.steadfast.payOut();
  await api.jobs.run("fetch-payouts");
  const payout = await api.db.selectFrom("payouts").select("id").executeTakeFirstOrThrow();
  const { revision } = (await owner.get(`${ADMIN}/payouts/${payout.id}`)).json();
  await asStaff(`/payouts/${payout.id}/accept`, { revision });
  const { token } = await api.db.selectFrom("reviewLinks").selectAll().executeTakeFirstOrThrow();
  const review = { rating: 4, name: RINA.NAME, text: ABOUT_HER };
  await must(`/api/v1/review-links/${token}/products/${shirt.id}`, review, {}, "PUT");
  const pieces = [
    { lineId: (await read(first)).lines[0].id, quantity: 1, sizeId: shirt.sizeId("L") },
  ];
  const asked = await asBuyer("exchange", first, { pieces, reason: "too-small", note: ABOUT_HER });
  await asStaff(`/order-requests/${asked.request.id}/decline`, { answer: "Sorry, Rinaz" });
  await asBuyer("code", first, { again: false });

  // Money that was never found, and then her own cancellation.
  const cancelled = await buy(sent());
  await shop.settle(cancelled, { ...REJECT, note: ABOUT_HER });
  await asBuyer("cancel", cancelled, { note: ABOUT_HER });
  const stray = {
    wallet: "bKash",
    transactionId: "7Z7Z7Z7Z7Z",
    name: RINA.NAME,
    phone: RINA.PHONE,
  };
  await must("/api/v1/send-money/reports", stray);
  await shop.decide((await shop.claims())[0], { ...REJECT, note: ABOUT_HER });
  const prepaid = await buy(sent(OTHER_ID));
  await shop.settle(prepaid, confirm());
  await change(prepaid, ...TO_DELIVERED);

  // Paid by card, and refunded through the provider.
  const online = await shop.order("stripe", RINA);
  await shop.webhook(shop.succeeded(await online.chargeCard()));
  await change(online, { action: "cancel", reason: ABOUT_HER });
  const payments = `/orders/${online.id}/online-payments`;
  const [payment] = (await owner.get(ADMIN + payments)).json();
  await asStaff(`${payments}/${payment.id}/refunds`, {
    amount: 1280,
    refundable: 1280,
    reason: ABOUT_HER,
  });

  const soldOut = await makeProduct(api, { name: "Rare Shawl", stock: { M: 0 } });
  for (const [channel, address] of Object.entries({ email: RINA.EMAIL, sms: RINA.PHONE })) {
    await must("/api/v1/stock-alerts", { sizeId: soldOut.sizeId("M"), channel, address });
  }
  await must("/api/Subscription/AddSubscription", { stremail: RINA.EMAIL });
  const message = { TYPE: "C", name: "Stranger", email: "other@mail.example" };
  // So many that the notice of hers is held for a digest.
  for (let n = 0; n < 10; n++) {
    await must("/api/Master/AddContact", { ...message, message: `${n}: ask +880 1755-501234` });
  }
  await must("/api/Master/AddContact", {
    TYPE: "C",
    name: RINA.NAME,
    email: RINA.EMAIL,
    message: ABOUT_HER,
  });
  for (const job of ["send-mail", "send-sms"]) await api.jobs.run(job);
  await shop.after(16, "queue-digest");

  const { id } = await customers.read(RINA.PHONE);
  await must(`${CUSTOMERS_API}/${id}/notes`, { text: ABOUT_HER }, owner.headers);
  await asStaff("/blocked-phones", { phone: RINA.PHONE, reason: ABOUT_HER });
  const orders = [first, cancelled, prepaid, online];
  return { ...shop, gateway, customers, buy, courierSays, first, cancelled, orders, token, payout };
}
