import type { CouponInput } from "@poshak/admin-contracts/coupons";
import { isPostgres } from "@poshak/storage/database";
import { notFound, Refusal } from "../kernel/refusal";
import type { Database } from "../kernel/tables";
import { countUses, readCode } from "./coupon-rules";
import type { CouponRow } from "./tables";

export async function addCoupon(db: Database, input: CouponInput): Promise<{ id: number }> {
  return db
    .insertInto("coupons")
    .values(toRow(input))
    .onConflict((conflict) => conflict.column("code").doNothing())
    .returning("id")
    .executeTakeFirstOrThrow(() => aboutCode("code-taken", "Another coupon has this code."));
}

/** Orders already placed keep their discount. They name the code, so it cannot change. */
export async function changeCoupon(db: Database, id: number, input: CouponInput): Promise<void> {
  const row = toRow(input);
  const { code } = await findCoupon(db, id);
  if (code !== row.code)
    throw aboutCode(
      "code-fixed",
      `This coupon was saved as ${code}, and a code cannot be changed.`,
    );
  await db.updateTable("coupons").set(row).where("id", "=", id).execute();
}

export function deleteCoupon(db: Database, id: number): Promise<void> {
  return db.transaction().execute(async (trx) => {
    const { code } = await findCoupon(trx, id);
    if ((await countUses(trx, { couponCode: code })) > 0) {
      throw new Refusal("coupon-in-use", "Orders have used this coupon. Switch it off instead.");
    }
    await trx.deleteFrom("coupons").where("id", "=", id).execute();
  });
}

function findCoupon(db: Database, id: number): Promise<{ code: string }> {
  return db
    .selectFrom("coupons")
    .select("code")
    .where("id", "=", id)
    .$if(isPostgres(db), (query) => query.forUpdate())
    .executeTakeFirstOrThrow(() => notFound("This coupon"));
}

function toRow({ code, offer, active, ...rules }: CouponInput): Omit<CouponRow, "id"> {
  const amount = offer.kind === "fixed" ? offer.amount : 0;
  const value = offer.kind === "percent" ? offer.percent : amount;
  const minimum = rules.minimum ?? 0;
  return {
    ...rules,
    minimum,
    code: readCode(code),
    kind: offer.kind,
    value,
    active: Number(active),
  };
}

function aboutCode(code: string, message: string): Refusal {
  return new Refusal(code, message, { problems: [{ field: "code", message }] });
}
