import { LIVE_BOOKINGS } from "@poshak/admin-contracts/booking-states";
import {
  type Expression,
  type RawBuilder,
  type SelectQueryBuilder,
  type SqlBool,
  sql,
} from "kysely";
import type { Database, Tables } from "../../kernel/tables";
import { PARCEL_COURIER_KEY } from "../../orders/courier-key";
import { nextQuestion } from "./pace";
import type { StoredNews, Trail } from "./tables";

const agrees = (column: string): RawBuilder<SqlBool> =>
  sql`(trails.consignment = '' or coalesce(lower(${sql.ref(column)}), trails.consignment) = trails.consignment)`;

/** The parcel has shipped under this number, or else is booked under it. */
const IS_CURRENT: Expression<SqlBool> = sql`case when parcels.courier is not null
  then ${PARCEL_COURIER_KEY} = trails.courier and ${agrees("parcels.consignment")}
  else exists (select 1 from bookings where bookings.parcel_id = parcels.id
    and bookings.courier = trails.courier and bookings.state in (${sql.join(LIVE_BOOKINGS)})
    and (bookings.consignment is not null or trails.started_at >= bookings.created_at)
    and ${agrees("bookings.consignment")}) end`;

/** Leaves out a trail whose booking was called off, or whose number staff have corrected. */
export function currentTrails(
  db: Database,
): SelectQueryBuilder<Tables, "trails" | "parcels", object> {
  return db
    .selectFrom("trails")
    .innerJoin("parcels", "parcels.id", "trails.parcelId")
    .where(IS_CURRENT);
}

/** Finds a trail or starts it. Its order must be locked. */
export async function openTrail(
  trx: Database,
  names: Pick<Trail, "parcelId" | "courier" | "consignment">,
  at: number,
): Promise<Trail> {
  const consignment = names.consignment.toLowerCase();
  const known = await trx
    .selectFrom("trails")
    .selectAll()
    .where((eb) => eb.and({ parcelId: names.parcelId, courier: names.courier }))
    .orderBy("id")
    .execute();
  const same = known.findLast((one) => !consignment || one.consignment === consignment);
  if (same) return same;

  const numbered = { consignment, askAt: consignment ? nextQuestion(at, at) : null };
  const unnumbered = known.find((one) => one.consignment === "");
  const write = unnumbered
    ? trx.updateTable("trails").set(numbered).where("id", "=", unnumbered.id).returningAll()
    : trx
        .insertInto("trails")
        .values({ ...names, ...numbered, startedAt: at })
        .returningAll();
  return write.executeTakeFirstOrThrow();
}

export async function setTrail(
  db: Database,
  { id }: Pick<Trail, "id">,
  patch: Partial<Trail>,
): Promise<void> {
  await db.updateTable("trails").set(patch).where("id", "=", id).execute();
}

/** In the order in which it was heard. */
export function newsOn(db: Database, { id }: Pick<Trail, "id">): Promise<StoredNews[]> {
  return db.selectFrom("parcelNews").selectAll().where("trailId", "=", id).orderBy("id").execute();
}
