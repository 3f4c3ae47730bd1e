import { expect, test } from "vitest";
import { startApi, type TestApi } from "../../test/start-api";

const SUBSCRIBE = "/api/Subscription/AddSubscription";
const CONTACT = "/api/Master/AddContact";
const contact = { TYPE: "C", name: "Shopper", email: "a@mail.example", message: "<b>Hi</b>" };
const post = ({ app }: TestApi, url: string, payload: object, headers = {}) =>
  app.inject({ method: "POST", url, payload, headers });

test("an address subscribes once however it is typed, and a repeat looks the same", async () => {
  const api = await startApi();
  const first = await post(api, SUBSCRIBE, { stremail: " A@Mail.example ", locale: "bn" });
  const again = await post(api, SUBSCRIBE, { stremail: "a@mail.example" });
  expect(first.json().Issuccess).toBe(true);
  expect(again.json()).toEqual(first.json());
  expect(await api.db.selectFrom("subscribers").selectAll().execute()).toMatchObject([
    {
      email: "a@mail.example",
      locale: "bn",
      token: expect.stringMatching(/^[\w-]{43}$/),
      confirmedAt: null,
    },
  ]);
});

test("contact and help messages are stored as typed", async () => {
  const api = await startApi();
  await post(api, CONTACT, contact);
  const help = { TYPE: "H", Name: "ক্রেতা", Email: "b@mail.example", Message: "সাহায্য" };
  expect((await post(api, CONTACT, { ...help, locale: "bn" })).json().Issuccess).toBe(true);
  expect(await api.db.selectFrom("messages").selectAll().orderBy("id").execute()).toMatchObject([
    { kind: "contact", name: "Shopper", text: "<b>Hi</b>", locale: "en" },
    { kind: "help", name: "ক্রেতা", email: "b@mail.example", text: "সাহায্য", locale: "bn" },
  ]);
});

test("a message sent again with its key arrives once, and another under that key is not lost", async () => {
  const api = await startApi();
  const key = { "idempotency-key": "1" };
  const replies = await Promise.all([
    post(api, CONTACT, contact, key),
    post(api, CONTACT, { ...contact, locale: "bn" }, key),
  ]);
  expect(replies.map((reply) => reply.json().Issuccess)).toEqual([true, true]);
  await post(api, CONTACT, { ...contact, message: "Another" }, key);
  await post(api, CONTACT, contact, { "idempotency-key": "2" });
  const stored = await api.db.selectFrom("messages").select("text").orderBy("id").execute();
  expect(stored.map(({ text }) => text)).toEqual(["<b>Hi</b>", "Another", "<b>Hi</b>"]);
});

test("a subscription sent again with its key invites nobody again, even days later", async () => {
  const api = await startApi();
  const subscribe = async (key: string) => {
    await post(api, SUBSCRIBE, { stremail: "a@mail.example" }, { "idempotency-key": key });
    return (await api.db.selectFrom("subscribers").selectAll().executeTakeFirst())?.invitedAt;
  };
  const first = await subscribe("1");
  api.clock.now += 2 * 86_400_000;
  expect(await subscribe("1")).toBe(first);
  expect(await subscribe("2")).toBe(api.now());
});

test("a missing, malformed or oversized field is refused in the form's own words", async () => {
  const api = await startApi();
  const mistakes: [string, object, string][] = [
    [SUBSCRIBE, {}, "Email is required"],
    [SUBSCRIBE, { stremail: "a@mail.example\nBcc: b@mail.example" }, "Invalid email address"],
    [CONTACT, { ...contact, name: "  " }, "Name is required"],
    [CONTACT, { ...contact, email: "a@mail" }, "Invalid email address"],
    [CONTACT, { ...contact, message: undefined }, "Message is required"],
    [CONTACT, { ...contact, message: "x".repeat(5001) }, "Use at most 5000 characters"],
    [CONTACT, { ...contact, TYPE: "X" }, "TYPE must be C (contact) or H (help)"],
  ];
  for (const [url, payload, message] of mistakes) {
    const reply = await post(api, url, payload);
    expect([reply.statusCode, reply.json().problems[0].message]).toEqual([400, message]);
  }
  expect(await api.db.selectFrom("messages").selectAll().execute()).toEqual([]);
});

test.each([
  [SUBSCRIBE, { stremail: "a@mail.example" }],
  [CONTACT, contact],
])("%s turns a flood away", async (url, payload) => {
  const api = await startApi({ RATE_LIMIT: "on" });
  const replies = await Promise.all(Array.from({ length: 31 }, () => post(api, url, payload)));
  expect(replies.filter(({ statusCode }) => statusCode === 429)).toHaveLength(1);
});
