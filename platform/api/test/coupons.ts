import { expect } from "vitest";
import type { SignedIn } from "./sign-in";

export const COUPONS = "/api/v1/admin/coupons";

/** EID10: a tenth off, with no limits, unless `changes` say otherwise. */
export const couponInput = (changes: object = {}) => ({
  code: "EID10",
  offer: { kind: "percent", percent: 10 },
  minimum: null,
  startsAt: null,
  endsAt: null,
  maxUses: null,
  maxUsesPerPhone: null,
  active: true,
  ...changes,
});

export async function addCoupon(staff: SignedIn, changes: object = {}): Promise<number> {
  const reply = await staff.post(COUPONS, couponInput(changes));
  expect(reply.statusCode, reply.body).toBe(201);
  return reply.json().id;
}
