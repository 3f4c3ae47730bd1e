import { expect, test } from "vitest";
import { addCoupon, COUPONS, couponInput } from "../../test/coupons";
import { openOrderDesk } from "../../test/order-desk";
import { placeOrder } from "../../test/shopping";
import type { TestApi } from "../../test/start-api";

const TENTH_OFF = { COUPON_CODE: "EID10", TOTAL_AMOUNT: 1160 };

async function check({ app }: TestApi, code: string) {
  const url = "/api/v1/coupons/check";
  return (await app.inject({ method: "POST", url, payload: { code } })).json();
}

test("the check gives a coupon's terms in taka, and nothing about its limits", async () => {
  const { api, staff } = await openOrderDesk();
  const offer = { kind: "fixed", amount: 150 };
  await addCoupon(staff, { offer, minimum: 2000, maxUses: 9 });
  expect(await check(api, "eid ১০")).toEqual({ code: "EID10", offer, minimum: 2000 });
  for (const code of ["", "%", "EID1_", "<b>"]) {
    expect(await check(api, code)).toMatchObject({ status: 404, code: "coupon-unknown" });
  }
});

test("a bad coupon is refused at its field", async () => {
  const { api, staff } = await openOrderDesk();
  await addCoupon(staff);
  const mistakes = [
    [{ code: "eid10" }, "code"],
    [{ code: "=1+1" }, "code"],
    [{ offer: { kind: "percent", percent: 101 } }, "offer.percent"],
    [{ offer: { kind: "fixed", amount: 10.5 } }, "offer.amount"],
    [{ offer: { kind: "fixed", amount: 0 } }, "offer.amount"],
    [{ minimum: -1 }, "minimum"],
    [{ maxUses: 0 }, "maxUses"],
    [{ startsAt: api.now(), endsAt: api.now() }, "endsAt"],
  ] as const;
  for (const [changes, field] of mistakes) {
    const reply = await staff.post(COUPONS, couponInput({ code: "NEW", ...changes }));
    expect(reply.json().problems).toMatchObject([{ field }]);
  }
  expect((await staff.get(COUPONS)).json().total).toBe(1);
});

test("a used coupon can be switched off, but not renamed or deleted", async () => {
  const { api, staff, shirt, read } = await openOrderDesk();
  const url = `${COUPONS}/${await addCoupon(staff)}`;
  const unused = await addCoupon(staff, { code: "SPARE" });
  const order = await placeOrder(api, [shirt.line()], TENTH_OFF);

  expect((await staff.put(url, couponInput({ code: "OTHER" }))).json().code).toBe("code-fixed");
  expect((await staff.delete(url)).json().code).toBe("coupon-in-use");
  await staff.put(url, couponInput({ active: false }));
  await staff.delete(`${COUPONS}/${unused}`);
  expect((await staff.get(COUPONS)).json().items).toMatchObject([{ code: "EID10", state: "off" }]);
  expect((await check(api, "EID10")).code).toBe("coupon-unknown");
  expect(await read(order)).toMatchObject({ couponCode: "EID10", total: 1160 });
});
