import type { Coupon } from "@poshak/admin-contracts/coupons";
import type { SelectQueryBuilder } from "kysely";
import type { CouponOffer, CouponTerms } from "poshak/shared/contracts/coupon-discount";
import { toLatinDigits } from "poshak/shared/contracts/phone";
import type { Database, Tables } from "../kernel/tables";
import type { CouponRow } from "./tables";

/** The stored form of a code, however it was typed or pasted. */
export function readCode(typed: string): string {
  return toLatinDigits(typed.normalize("NFKC"))
    .replace(/[\s\p{Cf}]/gu, "")
    .toUpperCase();
}

export function termsOf(coupon: CouponRow): CouponTerms {
  return { code: coupon.code, offer: offerOf(coupon), minimum: coupon.minimum };
}

function offerOf({ kind, value }: CouponRow): CouponOffer {
  if (kind === "percent") return { kind, percent: value };
  return kind === "fixed" ? { kind, amount: value } : { kind };
}

export function stateOf(coupon: CouponRow, uses: number, now: number): Coupon["state"] {
  if (!coupon.active) return "off";
  if (coupon.endsAt !== null && now >= coupon.endsAt) return "ended";
  if (coupon.maxUses !== null && uses >= coupon.maxUses) return "used-up";
  return coupon.startsAt !== null && now < coupon.startsAt ? "scheduled" : "running";
}

/** The orders that count as a use. Cancelling one frees its use, with nothing to give back. */
export function ordersThatCount(db: Database): SelectQueryBuilder<Tables, "orders", object> {
  return db.selectFrom("orders").where("isTest", "=", 0).where("status", "!=", "Cancelled");
}

export async function countUses(
  db: Database,
  which: { couponCode: string; phone?: string },
): Promise<number> {
  const { uses } = await ordersThatCount(db)
    .select((eb) => eb.fn.countAll<number>().as("uses"))
    .where((eb) => eb.and(which))
    .executeTakeFirstOrThrow();
  return uses;
}
