import { WARNINGS } from "@poshak/admin-contracts/safeguards";
import { SMS_LOG, SMS_STATUS, SMS_TEST } from "@poshak/admin-contracts/sms";
import { Jobs } from "@poshak/jobs";
import { describe, expect, test } from "vitest";
import { signIn } from "../../../test/sign-in";
import { startApi } from "../../../test/start-api";
import { PHONE, startTextingShop } from "../../../test/texting";
import { addErrandJob } from "../../outbox/errands/run-errands";
import { sendCode } from "./codes";
import { smsErrand } from "./send-sms";

const MINUTE = 60_000;

async function startSending(id, settings = {}) {
  const shop = await startTextingShop(settings, id);
  const { api, owner, staff, enter } = shop;
  return {
    ...shop,
    order: () => enter({ phone: PHONE }),
    log: async (query = "") => (await staff.get(`${SMS_LOG}${query}`)).json().items,
    warning: async () =>
      (await staff.get(WARNINGS)).json().find(({ kind }) => kind === "sms")?.text,
    sendTest: async () => (await owner.post(SMS_TEST, { phone: PHONE, locale: "en" })).json(),
    /** Another instance, or this one after a restart, looks for what is due. */
    after(minutes) {
      api.clock.now += minutes * MINUTE;
      const context = { ...api, jobs: new Jobs(api.log) };
      addErrandJob(context, smsErrand(context));
      return context.jobs.run("send-sms");
    },
  };
}

describe.each(["bulksmsbd", "alphasms"])("%s", (id) => {
  test("two instances send a text once, and one with no clear answer is marked unknown", async () => {
    const { gateway, order, log, after } = await startSending(id);
    await order();
    await Promise.all([after(0), after(0)]);
    for (const fault of ["lost-reply", "down", "nonsense"]) {
      gateway.fault = fault;
      await order();
      await after(0);
    }
    gateway.fault = undefined;
    await after(5);
    await after(120);
    expect(gateway.received).toHaveLength(4);
    expect((await log()).map(({ state }) => state).join()).toBe("unknown,unknown,unknown,done");
    expect(await log("?show=unknown")).toHaveLength(3);
  });

  test("an empty balance warns until a text goes, and what waited is then sent", async () => {
    const { gateway, order, warning, after } = await startSending(id);
    gateway.account.refuses = "balance";
    await order();
    await after(0);
    expect(await warning()).toContain("your balance is empty");
    gateway.account.refuses = undefined;
    await after(1);
    expect(gateway.to(PHONE)).toHaveLength(1);
    expect(await warning()).toBeUndefined();
  });

  test("a refused key or sender warns, a refused number does not, and no key shows", async () => {
    const { api, gateway, owner, log, warning, sendTest } = await startSending(id);
    gateway.account.refuses = "number";
    expect(await sendTest()).toMatchObject({ state: "failed" });
    expect(await warning()).toBeUndefined();
    for (const refuses of ["key", "sender"]) {
      gateway.account.refuses = refuses;
      expect(await sendTest()).toMatchObject({ state: "failed" });
      expect(await warning()).toContain(`Bad ${refuses} for [key]`);
    }
    const shown = [await log(), await warning(), (await owner.get(SMS_STATUS)).body, api.logs];
    expect(JSON.stringify(shown)).not.toContain(gateway.key);
    gateway.account.refuses = undefined;
    expect(await sendTest()).toMatchObject({ state: "done" });
    expect(await warning()).toBeUndefined();
  });
});

test.each([
  ["bulksmsbd", { response_code: 1006 }, "waiting"],
  ["bulksmsbd", { response_code: 1011 }, "waiting"],
  ["bulksmsbd", { response_code: 1005 }, "unknown"],
  ["bulksmsbd", { response_code: 1099 }, "failed"],
  ["alphasms", { error: 409 }, "unknown"],
])("when %s answers %j, the text is %s", async (id, answer, state) => {
  const { gateway, order, log, after } = await startSending(id);
  gateway.refusal = Response.json(answer);
  await order();
  await after(0);
  expect(await log()).toMatchObject([{ state }]);
});

test("a gateway that hangs is given up on, and its text is not sent again", async () => {
  const { gateway, order, log, after } = await startSending(undefined, { SMS_TIMEOUT_MS: "100" });
  gateway.fault = "hang";
  const { id } = await order();
  await after(0);
  gateway.fault = undefined;
  await after(30);
  expect(gateway.sent).toEqual([]);
  expect(await log(`?orderId=${id}`)).toMatchObject([{ state: "unknown", topic: "placed" }]);
});

test("a text waits for a gateway that cannot be reached, for twelve hours", async () => {
  const { gateway, order, log, warning, after } = await startSending();
  await gateway.close();
  await order();
  await after(0);
  expect(await log()).toMatchObject([{ state: "waiting" }]);
  expect(await warning()).toContain("could not be reached");
  await after(12 * 60);
  expect(await log()).toMatchObject([{ state: "failed" }]);
});

test("the log finds a phone however it is typed, and gives no code away", async () => {
  const { api, gateway, log } = await startSending();
  await sendCode(api, { phone: PHONE, purpose: "any", network: "a", locale: "en" });
  for (const typed of ["+880 1712-345678", "০১৭১২"]) {
    const found = await log(`?q=${encodeURIComponent(typed)}`);
    expect(found).toMatchObject([{ text: expect.stringContaining("code is ••••••") }]);
  }
  expect(await log(`?q=${encodeURIComponent(`${PHONE}","topic`)}`)).toEqual([]);
  expect(JSON.stringify(await log())).not.toContain(`is ${gateway.codeFor(PHONE)}`);
});

test("a test is sent once for its key, and only by an owner", async () => {
  const { api, gateway, owner, staff } = await startSending();
  const payload = { phone: "০১৭১২-৩৪৫৬৭৮", locale: "bn" };
  const headers = { ...owner.headers, "idempotency-key": "one" };
  const send = () => api.app.inject({ method: "POST", url: SMS_TEST, headers, payload });
  await Promise.all([send(), send()]);
  expect((await staff.post(SMS_TEST, payload)).statusCode).toBe(403);
  expect(gateway.to(PHONE)).toHaveLength(1);
});

test("storefronts learn what SMS can do, and nothing without a gateway", async () => {
  const featureOf = async ({ app }) => (await app.inject("/api/v1/shop")).json().features.sms;
  const { api, choose } = await startSending();
  expect(await featureOf(api)).toEqual({ codes: true, backInStock: true });
  await choose({ sends: { placed: true, confirmed: true, shipped: true, "back-in-stock": false } });
  expect(await featureOf(api)).toEqual({ codes: true, backInStock: false });
  const plain = await startApi();
  expect(await featureOf(plain)).toBeUndefined();
  expect((await (await signIn(plain)).get(SMS_STATUS)).json()).toMatchObject({ warning: null });
});
