import { amountDue } from "@poshak/admin-contracts/order-balance";
import {
  type AdminClaim,
  CLAIMS_PER_PAGE,
  type ClaimFilter,
  type ClaimQueue,
} from "@poshak/admin-contracts/send-money";
import type { SelectQueryBuilder } from "kysely";
import { normalisePhone, toLatinDigits } from "poshak/shared/contracts/phone";
import { readTransactionId } from "poshak/shared/contracts/send-money";
import { contains } from "../../kernel/contains";
import { readPage } from "../../kernel/read-page";
import type { Database, Tables } from "../../kernel/tables";
import { orderNumber } from "../../orders/order-ids";
import type { Claim } from "./tables";

type Claims = SelectQueryBuilder<Tables, "paymentClaims", object>;

/** Open claims come oldest first, as they are worked through, and any others newest first. */
export async function readClaims(db: Database, filter: ClaimFilter): Promise<ClaimQueue> {
  const shown = matching(db, filter).selectAll();
  const ordered = shown.orderBy("id", filter.show === "open" ? "asc" : "desc");
  const { items, total } = await readPage(ordered, filter.page, CLAIMS_PER_PAGE);
  return { claims: await present(db, items), total, open: await countOpenClaims(db) };
}

export async function countOpenClaims(db: Database): Promise<number> {
  const { open } = await db
    .selectFrom("paymentClaims")
    .select(db.fn.countAll<number>().as("open"))
    .where("state", "=", "open")
    .executeTakeFirstOrThrow();
  return open;
}

function matching(db: Database, { show, q, orderId }: ClaimFilter): Claims {
  let claims = db.selectFrom("paymentClaims");
  if (show !== "all") claims = claims.where("state", show === "open" ? "=" : "!=", "open");
  if (orderId !== undefined) claims = claims.where("orderId", "=", orderId);
  if (!q) return claims;
  const part = normalisePhone(q) ?? readTransactionId(q) ?? toLatinDigits(q).replace(/\s/g, "");
  return claims.where((eb) => eb.or([contains("transactionId", part), contains("phone", part)]));
}

async function present(db: Database, claims: Claim[]): Promise<AdminClaim[]> {
  if (claims.length === 0) return [];
  const orderIds = claims.map(({ orderId }) => orderId ?? 0);
  const orders = await db.selectFrom("orders").selectAll().where("id", "in", orderIds).execute();
  const ids = claims.map(({ transactionId }) => transactionId);
  const alike = await db
    .selectFrom("paymentClaims")
    .select(["id", "transactionId", "phone", "orderId"])
    .where("transactionId", "in", ids)
    .where("state", "!=", "rejected")
    .execute();
  return claims.map((claim) => {
    const order = orders.find(({ id }) => id === claim.orderId);
    const rivals = alike
      .filter((other) => other.id !== claim.id && other.transactionId === claim.transactionId)
      .map(({ phone, orderId: id }) => ({ phone, orderNumber: id ? orderNumber({ id }) : null }));
    if (!order) return { ...claim, rivals, order: null };
    const { id, status, name, phone, email } = order;
    const facts = { number: orderNumber(order), amountDue: amountDue(order), hasEmail: !!email };
    return { ...claim, name, phone, rivals, order: { id, status, ...facts } };
  });
}
