import { afterEach, expect, test, vi } from "vitest";
import { isProof } from "../contracts/proof-of-work";
import { checkCoupon } from "./coupons";

const TERMS = { code: "EID10", offer: { kind: "percent", percent: 10 }, minimum: 0 };
const THROTTLED = { status: 429, code: "coupon-throttled", detail: "Wait.", problems: [] };

/** A shop at which strangers have used up this network's wrong codes. */
async function throttlingShop({ path, body }) {
  const reply = (status, body) => ({ status, headers: {}, body });
  if (path.endsWith("/challenge")) return reply(200, { challenge: "today" });
  const isProved = body.proof !== undefined && (await isProof("today", body.code, body.proof));
  return isProved ? reply(200, TERMS) : reply(429, THROTTLED);
}

afterEach(() => vi.unstubAllGlobals());

test("a throttled check works for its answer", async () => {
  expect(await checkCoupon(throttlingShop, "EID10")).toEqual({ ok: true, terms: TERMS });
});

test("over plain HTTP, where it cannot, the shopper is told to wait", async () => {
  vi.stubGlobal("crypto", {});
  expect(await checkCoupon(throttlingShop, "EID10")).toEqual({
    ok: false,
    refusal: "coupon-throttled",
  });
});
