import { findProof } from "poshak/internal/contracts/proof-of-work";
import { expect, test } from "vitest";
import { addCoupon } from "../../test/coupons";
import { openOrderDesk } from "../../test/order-desk";
import { addOrder, placeOrder } from "../../test/shopping";

const TENTH_OFF = { COUPON_CODE: "EID10", TOTAL_AMOUNT: 1160 };

async function openShop(settings = {}) {
  const { api, staff, shirt } = await openOrderDesk(settings);
  await addCoupon(staff);
  const check = (payload, browser, remoteAddress) => {
    const request = { method: "POST", url: "/api/v1/coupons/check", payload } as const;
    return api.app.inject({ ...request, headers: { "user-agent": browser }, remoteAddress });
  };
  const verdict = async (...how) => (await check(...how)).json().code;
  /** How many of these guesses were told that they are wrong. */
  const answered = async (count, guess) => {
    const verdicts = await Promise.all(Array.from({ length: count }, (_, n) => guess(n)));
    return verdicts.filter((code) => code === "coupon-unknown").length;
  };
  return { api, lines: [shirt.line()], check, verdict, answered };
}

test("20 wrong codes stop their sender for ten minutes, and nobody else on the network", async () => {
  const { api, lines, verdict, answered } = await openShop();
  const key = { "idempotency-key": "key-0123456789abcdef" };
  const placed = await placeOrder(api, lines, TENTH_OFF, key);
  const byOrder = async (n) => (await addOrder(api, lines, { COUPON_CODE: `TRY${n}` })).Code;

  expect(await answered(110, (n) => verdict({ code: `GUESS${n}` }, "guesser"))).toBe(20);
  expect(await answered(25, byOrder)).toBe(20);
  expect(await verdict({ code: "EID10" }, "guesser")).toBe("coupon-throttled");
  expect((await addOrder(api, lines, TENTH_OFF)).Code).toBe("coupon-throttled");
  expect(await placeOrder(api, lines, TENTH_OFF, key)).toEqual(placed);
  await placeOrder(api, lines);

  expect(await verdict({ code: "EID10" }, "neighbour")).toBe("EID10");
  await placeOrder(api, lines, { ...TENTH_OFF, Shipment: { PHONE: "01912345678" } });
  api.clock.now += 10 * 60_000;
  expect(await verdict({ code: "EID10" }, "guesser")).toBe("EID10");
});

test("previews share 100 wrong codes, which count against no shopper", async () => {
  const { api, verdict, answered } = await openShop({ RATE_LIMIT: "on" });
  const inPreview = async (n) => {
    const request = { url: "/api/v1/coupons/check", payload: { code: `GUESS${n}` } };
    const headers = { "x-test-preview": "1", "user-agent": "shopper" };
    return (await api.app.inject({ ...request, method: "POST", headers })).json().code;
  };
  expect(await answered(241, inPreview)).toBe(100);
  expect(await verdict({ code: "EID10" }, "shopper")).toBe("EID10");
});

test("a guesser in many disguises gets 100 answers, and a shopper still gets through by working", async () => {
  const { api, lines, check, verdict, answered } = await openShop({ RATE_LIMIT: "on" });
  expect(await answered(240, (n) => verdict({ code: `GUESS${n}` }, `disguise ${n}`))).toBe(100);
  expect((await check({ code: "EID10" }, "shopper")).statusCode).toBe(429);

  const { challenge } = (await api.app.inject("/api/v1/coupons/challenge")).json();
  const proof = await findProof(challenge, "EID10");
  expect((await check({ code: "GUESS", proof }, "shopper")).statusCode).toBe(429);
  const accepted = await check({ code: "EID10", proof }, "shopper");
  expect(accepted.json().code).toBe("EID10");

  const pass = { cookie: `poshak_coupon=${accepted.cookies[0].value}` };
  expect((await addOrder(api, lines, TENTH_OFF)).Code).toBe("coupon-throttled");
  expect((await addOrder(api, lines, { COUPON_CODE: "TRY" }, pass)).Code).toBe("coupon-throttled");
  await placeOrder(api, lines, TENTH_OFF, pass);
  expect(await verdict({ code: "EID10" }, "shopper", "203.0.113.2")).toBe("EID10");
});
