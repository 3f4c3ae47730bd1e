import { expect, test } from "vitest";
import { PHONE, startTextingShop } from "../../../test/texting";
import { checkCode, sendCode, spendCodes } from "./codes";

const MINUTE = 60_000;
const CLAIM = { phone: PHONE, purpose: "checkout" };
const phoneNumber = (n) => `017${String(n).padStart(8, "0")}`;

async function startCodes(settings = {}) {
  const shop = await startTextingShop({ RATE_LIMIT: "on", ...settings });
  const { api, gateway } = shop;
  return {
    ...shop,
    send: (changes = {}) => sendCode(api, { ...CLAIM, network: "a", locale: "en", ...changes }),
    check: (typed = gateway.codeFor(PHONE), changes = {}) =>
      checkCode(api, { ...CLAIM, ...changes }, typed),
    wait(minutes) {
      api.clock.now += minutes * MINUTE;
    },
  };
}

test("a code proves one phone for one purpose, in any digits, until it is spent", async () => {
  const { api, gateway, send, check } = await startCodes();
  expect(await send()).toBe("sent");
  const code = gateway.codeFor(PHONE);
  const inBangla = [...code].map((digit) => "০১২৩৪৫৬৭৮৯"[digit]).join(" ");
  expect(await check(code, { purpose: "order 1" })).toBe("expired");
  expect(await check(code, { phone: "01812345678" })).toBe("expired");
  expect(await check(inBangla)).toBe("right");
  expect(await spendCodes(api.db, CLAIM, api.now())).toBe(true);
  expect(await spendCodes(api.db, CLAIM, api.now())).toBe(false);
  expect(await check()).toBe("expired");
});

test("a code lasts ten minutes and five wrong tries, even tries made at once", async () => {
  const { send, check, wait } = await startCodes();
  await send();
  wait(9.9);
  expect(await check()).toBe("right");
  wait(0.1);
  expect(await check()).toBe("expired");
  await send();
  const tries = await Promise.all(Array.from({ length: 8 }, () => check("1")));
  expect(tries.filter((verdict) => verdict === "wrong")).toHaveLength(4);
  expect(await check()).toBe("expired");
});

test("only asking again after a minute sends another, and the first still works", async () => {
  const { gateway, send, check, wait, smsTo } = await startCodes();
  expect(await Promise.all([send(), send(), send({ again: true })])).toEqual(Array(3).fill("sent"));
  const first = gateway.codeFor(PHONE);
  wait(5);
  await send();
  expect(await smsTo()).toHaveLength(1);
  await send({ again: true });
  await send({ again: true });
  expect(await smsTo()).toHaveLength(2);
  expect(await check(first)).toBe("right");
});

test("a phone gets six codes a day, of which one address can ask for four", async () => {
  const { send, wait } = await startCodes();
  const outcomes = [];
  for (const network of "aaaaabbb") {
    outcomes.push(await send({ network, again: true }));
    wait(1);
  }
  expect(outcomes.join()).toBe("sent,sent,sent,sent,too-many,sent,sent,too-many");
  wait(24 * 60);
  expect(await send()).toBe("sent");
});

test("an address gets ten codes an hour and twenty a day, and the shop its limit", async () => {
  const { gateway, choose, send, wait } = await startCodes();
  await choose({ dailyLimit: 50 });
  let asked = 0;
  const askFor = (count, network) =>
    Promise.all(
      Array.from({ length: count }, () =>
        send({ phone: phoneNumber(asked++), network: network ?? `n${asked}` }),
      ),
    );
  for (const total of [10, 20, 20]) {
    expect(await askFor(12, "a")).toContain("too-many");
    expect(gateway.sent).toHaveLength(total);
    wait(61);
  }
  expect(await askFor(33)).toContain("unavailable");
  expect(gateway.sent).toHaveLength(50);
  expect(await askFor(1, "a")).toEqual(["too-many"]);
});

test("a code that the gateway refused is never sent later, and uses up no share", async () => {
  const { gateway, send, wait, smsTo } = await startCodes();
  gateway.account.refuses = "balance";
  for (let tries = 0; tries < 7; tries++) expect(await send()).toBe("unavailable");
  gateway.account.refuses = undefined;
  wait(2);
  expect(await smsTo()).toEqual([]);
  expect(await send()).toBe("sent");
});

test("a code whose reply was lost works, and is not sent again", async () => {
  const { gateway, send, check, wait, smsTo } = await startCodes();
  gateway.fault = "lost-reply";
  expect(await send()).toBe("unknown");
  gateway.fault = undefined;
  wait(5);
  expect(await send()).toBe("unknown");
  expect(await smsTo()).toHaveLength(1);
  expect(await check()).toBe("right");
});

test("a code is in neither the outbox nor a log, even if the gateway quotes it", async () => {
  const { api, gateway, owner, send } = await startCodes();
  gateway.account.refuses = "balance";
  await send();
  const [code] = /\d{6}/.exec(gateway.received[0].fields.message);
  const errands = await api.db.selectFrom("errands").select(["payload", "error"]).execute();
  const warnings = await owner.get("/api/v1/admin/warnings");
  expect(JSON.stringify([errands, warnings.body, api.logs])).not.toContain(`is ${code}`);
  expect(JSON.stringify(errands)).not.toContain(code);
  expect(errands[0].error).toContain("Your code is ••••••");
});

test("a sender that may write only Bangla sends an English shopper's code in Bangla", async () => {
  const { gateway, send, check } = await startCodes();
  gateway.account.refuses = "language";
  expect(await send()).toBe("sent");
  expect(gateway.to(PHONE)).toEqual([expect.stringContaining("আপনার কোড")]);
  expect(await check()).toBe("right");
});
