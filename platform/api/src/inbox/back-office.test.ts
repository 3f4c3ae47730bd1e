import { parse } from "csv-parse/sync";
import { expect, test } from "vitest";
import { SHOPPER, startMailingShop } from "../../test/mailing";

const MESSAGES = "/api/v1/admin/messages";
const SUBSCRIBERS = "/api/v1/admin/subscribers";
const SUBSCRIBE = "/api/Subscription/AddSubscription";
const CONTACT = "/api/Master/AddContact";
const contact = { TYPE: "C", name: "Asker", email: SHOPPER, message: "Is it 100% cotton?" };

test("messages wait in the inbox until somebody marks them done", async () => {
  const { owner, post, mailTo } = await startMailingShop();
  await post(CONTACT, contact);
  await post(CONTACT, { TYPE: "H", Name: "ক্রেতা", Email: "b@mail.example", Message: "সাহায্য" });
  const read = async (query = "") => (await owner.get(`${MESSAGES}?${query}`)).json();
  expect((await mailTo(owner.email)).map(({ subject }) => subject)).toEqual([
    "New message from Asker",
    "New help request from ক্রেতা",
  ]);

  const { items } = await read("q=%25");
  expect(items).toMatchObject([{ name: "Asker" }]);
  const url = `${MESSAGES}/${items[0].id}`;
  await owner.patch(url, { done: true });
  expect(await read()).toMatchObject({ open: 1, items: [{ kind: "help" }] });
  expect((await read("show=done")).items).toMatchObject([{ doneBy: owner.email }]);
  await owner.patch(url, { done: false });
  expect((await read()).open).toBe(2);
  await owner.delete(url);
  expect((await read("show=all")).total).toBe(1);
  expect((await owner.patch(url, { done: true })).statusCode).toBe(404);
});

test("only the links in the mail confirm and end a subscription", async () => {
  const { api, owner, post, mailTo } = await startMailingShop();
  const counts = async () => (await owner.get(SUBSCRIBERS)).json().counts;
  const subscribe = () => post(SUBSCRIBE, { stremail: SHOPPER, locale: "bn" });
  await Promise.all([subscribe(), subscribe()]);
  const [mail, ...others] = await mailTo(SHOPPER);
  expect(others).toEqual([]);
  const token = /\/bn\/newsletter\/confirm\?token=(\S+)/.exec(mail!.text!)![1];
  const wayOut = `https://shop.example/bn/newsletter/unsubscribe?token=${token}`;
  expect(mail!.html).toContain(wayOut);
  const oneClick = `https://shop.example/api/v1/newsletter/one-click?token=${token}&locale=bn`;
  expect(mail!.headers.get("list")).toMatchObject({ unsubscribe: { url: oneClick } });

  expect((await post("/api/v1/newsletter/confirm", { token: "wrong" })).statusCode).toBe(404);
  expect(await counts()).toEqual({ unconfirmed: 1 });
  await post("/api/v1/newsletter/confirm", { token });
  expect(await counts()).toEqual({ confirmed: 1 });
  await post("/api/v1/newsletter/unsubscribe", { token });

  api.clock.now += 24 * 60 * 60_000;
  await subscribe();
  expect(await counts()).toEqual({ unsubscribed: 1 });
  expect(await mailTo(SHOPPER)).toHaveLength(2);
  await post("/api/v1/newsletter/confirm", { token });
  expect(await counts()).toEqual({ confirmed: 1 });
});

test("the export holds every chosen subscriber, and no address becomes a formula", async () => {
  const { api, owner, post } = await startMailingShop();
  const readers = Array.from({ length: 1001 }, (_, n) => ({
    email: `reader${n}@mail.example`,
    token: `token${n}`,
    locale: "en" as const,
    createdAt: api.now(),
    invitedAt: api.now(),
    confirmedAt: api.now(),
  }));
  await api.db.insertInto("subscribers").values(readers).execute();
  for (const sign of "=+-") await post(SUBSCRIBE, { stremail: `${sign}1@mail.example` });
  const exported = async (state: string) =>
    parse((await owner.get(`${SUBSCRIBERS}.csv?state=${state}`)).body, { from: 2 });

  expect(await exported("confirmed")).toHaveLength(1001);
  expect((await exported("unconfirmed")).map(([email]) => email)).toEqual([
    "'=1@mail.example",
    "'+1@mail.example",
    "'-1@mail.example",
  ]);
  const { items } = (await owner.get(`${SUBSCRIBERS}?q=reader1000`)).json();
  await owner.delete(`${SUBSCRIBERS}/${items[0].id}`);
  const lastPage = (await owner.get(`${SUBSCRIBERS}?page=21`)).json();
  expect([lastPage.total, lastPage.items.length]).toEqual([1003, 3]);
});

test("what is sent from a preview reaches neither the shop nor a mailbox", async () => {
  const { api, owner } = await startMailingShop();
  const headers = { "x-test-preview": "1" };
  for (const [url, payload] of [
    [CONTACT, contact],
    [SUBSCRIBE, { stremail: SHOPPER }],
  ] as const) {
    const reply = await api.app.inject({ method: "POST", url, payload, headers });
    expect(reply.json().Issuccess).toBe(true);
  }
  for (const list of [MESSAGES, SUBSCRIBERS, "/api/v1/admin/mail"]) {
    expect((await owner.get(list)).json().total).toBe(0);
  }
});
