import { expect, onTestFinished, test } from "vitest";
import { SHOPPER, startMailingShop } from "../../test/mailing";
import { openOrderDesk } from "../../test/order-desk";
import { makeProduct, placeOrder } from "../../test/shopping";
import { startSmtp } from "../../test/stand-ins/smtp";
import type { TestApi } from "../../test/start-api";
import { senderOf } from "../app/sender";
import { apiSettings } from "../app/settings";
import { sendDueMail } from "./send-due-mail";

const MAIL = "/api/v1/admin/mail";
const SUBSCRIBE = "/api/Subscription/AddSubscription";
const THREE_DAYS = 3 * 24 * 60;

test("mail waits out a failing server, ever more patiently, and then goes once", async () => {
  const { smtp, owner, post, after, logged } = await startMailingShop();
  await post(SUBSCRIBE, { stremail: SHOPPER });
  const faults = [
    ["down", 0, "Closed"],
    ["password", 1, "Wrong password"],
    ["relay", 2, "Relay denied"],
    ["busy", 4, "Try later"],
  ] as const;
  for (const [fault, minutes, reason] of faults) {
    smtp.fault = fault;
    await after(minutes, "send-mail");
    expect((await owner.get(MAIL)).json().items).toMatchObject([
      { state: "waiting", error: expect.stringContaining(reason) },
    ]);
  }
  expect((await owner.get(`${MAIL}/status`)).json()).toEqual({ hasServer: true, delayed: 1 });
  expect(logged()).not.toMatch(/p(@|%40)ss/);

  smtp.fault = undefined;
  await after(7, "send-mail");
  expect(smtp.received).toEqual([]);
  await after(1, "send-mail");
  await after(120, "send-mail");
  expect(smtp.received).toHaveLength(1);
  expect((await owner.get(MAIL)).json().items).toMatchObject([{ state: "sent", error: null }]);
});

test("an order is placed while the mail server is gone", async () => {
  const { smtp, owner, order, after } = await startMailingShop();
  await smtp.close();
  await order("cod");
  await after(0, "send-mail");
  expect((await (await order("cod")).read()).status).toBe("Pending");
  expect((await owner.get(`${MAIL}?show=unsent`)).json().total).toBe(4);
});

test("a mailbox that does not exist fails at once and holds up nobody else", async () => {
  const { owner, post, mailTo } = await startMailingShop();
  for (const stremail of ["nobody@mail.example", SHOPPER]) await post(SUBSCRIBE, { stremail });
  expect(await mailTo(SHOPPER)).toHaveLength(1);
  expect((await owner.get(`${MAIL}?q=NOBODY`)).json().items).toMatchObject([{ state: "failed" }]);
});

test("mail that is three days old goes only if staff send it again", async () => {
  const { smtp, owner, post, after, mailTo } = await startMailingShop();
  await post(SUBSCRIBE, { stremail: SHOPPER });
  await after(THREE_DAYS, "send-mail");
  const [mail] = (await owner.get(MAIL)).json().items;
  expect([mail.state, smtp.received]).toEqual(["failed", []]);
  await owner.post(`${MAIL}/${mail.id}/send`);
  expect(await mailTo(SHOPPER)).toHaveLength(1);
});

const sendFromAnotherInstance = (api: TestApi) =>
  sendDueMail({
    ...api,
    sender: senderOf(api.db),
  });

test("instances that work on one outbox at once send each mail once", async () => {
  const { api, smtp, post } = await startMailingShop();
  const readers = Array.from({ length: 9 }, (_, n) => `reader${n}@mail.example`);
  for (const stremail of readers) await post(SUBSCRIBE, { stremail });
  await Promise.all([
    sendFromAnotherInstance(api),
    sendFromAnotherInstance(api),
    sendFromAnotherInstance(api),
  ]);
  expect(smtp.received.flatMap(({ recipients }) => recipients).sort()).toEqual(readers);
});

test("mail whose instance stops while sending goes again, as the same message", async () => {
  const { api, smtp, owner, post, after } = await startMailingShop();
  await post(SUBSCRIBE, { stremail: SHOPPER });
  const stalled = smtp.stallOnce();
  const stoppedInstance = sendFromAnotherInstance(api);
  const wakeIt = await stalled;

  await after(9, "send-mail");
  expect(smtp.received).toHaveLength(1);
  await after(1, "send-mail");
  const { messageId } = smtp.received[0]!;
  expect(smtp.received).toMatchObject([{ messageId }, { messageId }]);

  wakeIt();
  await stoppedInstance;
  await after(60, "send-mail");
  expect(smtp.received).toHaveLength(2);
  expect((await owner.get(MAIL)).json().items).toMatchObject([{ state: "sent", error: null }]);
});

test("with no mail server, mail is kept and staff can read it", async () => {
  const { api, staff, shirt } = await openOrderDesk();
  const { trackingId } = await placeOrder(api, [shirt.line()]);
  expect((await staff.get(`${MAIL}/status`)).json().hasServer).toBe(false);
  const [{ id }] = (await staff.get(`${MAIL}?q=${trackingId}`)).json().items;
  expect((await staff.get(`${MAIL}/${id}`)).json()).toMatchObject({
    state: "kept",
    recipient: SHOPPER,
    text: expect.stringContaining("Total: Tk 1,280.00"),
    html: expect.stringContaining("Thank you for your order"),
  });
});

test("markup and line breaks in anyone's text stay text, in bodies and headers", async () => {
  const { api, smtp, owner, post, mailTo } = await startMailingShop();
  const text = `"><i>x</i>\r\nBcc: other@mail.example`;
  await api.db
    .insertInto("shopSettings")
    .values({ key: "name", json: JSON.stringify(text) })
    .execute();
  const product = await makeProduct(api, { name: "<i>Tee</i>" });
  await placeOrder(api, [product.line()], {
    Shipment: { NAME: text, ADDRESS: text, COMMENTS: text },
  });
  await post("/api/Master/AddContact", { TYPE: "C", name: text, email: SHOPPER, message: text });
  await mailTo(SHOPPER);

  const recipients = smtp.received.map((mail) => mail.recipients);
  expect(recipients).toEqual([[SHOPPER], [owner.email], [owner.email]]);
  for (const mail of smtp.received) {
    expect(mail.headers.has("bcc")).toBe(false);
    expect(mail.from!.value).toMatchObject([{ address: "orders@shop.example" }]);
    expect(mail.html).not.toContain("<i>");
    expect(mail.html).toContain("&#60;i&#62;x");
    expect(mail.text).toContain("<i>x</i>");
  }
  expect(smtp.received[2]).toMatchObject({
    subject: `New message from "><i>x</i> Bcc: other@mail.example`,
    replyTo: { text: SHOPPER },
  });
});

test.each([{ SMTP_URL: "mail.example:587" }, { SMTP_URL: "smtp://" }, { MAIL_FROM: "shop" }])(
  "the setting %o is refused",
  (setting) => expect(apiSettings.safeParse(setting).success).toBe(false),
);

test.each([
  ["https://www.brand.example", "www.brand.example"],
  ["http://127.0.0.1:3000", "shop.example"],
  ["http://localhost:3000", "shop.example"],
])("a shop at %s greets the mail server as %s", async (PUBLIC_URL, greeting) => {
  const { post, mailTo } = await startMailingShop({ PUBLIC_URL });
  await post(SUBSCRIBE, { stremail: SHOPPER });
  expect(await mailTo(SHOPPER)).toMatchObject([{ greeting }]);
});

test("a name in SMTP_URL is the greeting instead", async () => {
  const smtp = await startSmtp();
  onTestFinished(smtp.close);
  const SMTP_URL = new URL(smtp.settings.SMTP_URL);
  SMTP_URL.searchParams.set("name", "mail.brand.example");
  const { api, post } = await startMailingShop({ SMTP_URL: SMTP_URL.href });
  await post(SUBSCRIBE, { stremail: SHOPPER });
  await api.jobs.run("send-mail");
  expect(smtp.to(SHOPPER)).toMatchObject([{ greeting: "mail.brand.example" }]);
});
