import type { AskedPieces } from "poshak/shared/contracts/order-requests";
import { Refusal } from "../../kernel/refusal";
import type { Database } from "../../kernel/tables";
import { describeLine } from "../../orders/order-lines";
import type { OrderRequest } from "./tables";

type Outcome = Pick<OrderRequest, "state" | "closedBy"> &
  Partial<Pick<OrderRequest, "answer" | "exchange">>;

/** Newest first. */
export function requestsOf(db: Database, orderId: number): Promise<OrderRequest[]> {
  const all = db.selectFrom("orderRequests").selectAll();
  return all.where("orderId", "=", orderId).orderBy("id", "desc").execute();
}

export async function exchangesOf(db: Database, orderId: number): Promise<OrderRequest[]> {
  return (await requestsOf(db, orderId)).filter(({ kind }) => kind === "exchange");
}

export function isOpen({ state }: OrderRequest): boolean {
  return state === "open";
}

export function askedPieces({ pieces }: OrderRequest): AskedPieces[] {
  return JSON.parse(pieces);
}

export function describeAsked(pieces: AskedPieces[]): string {
  return pieces
    .map(
      ({ wanted, ...one }) =>
        `${describeLine(one, one.quantity)} for ${wanted.colour}, ${wanted.size}`,
    )
    .join("; ");
}

/** For staff, since it names whoever was first. */
export function assertOpen({ state, closedBy }: OrderRequest): void {
  if (state === "open") return;
  const done = state === "withdrawn" ? "the customer has withdrawn" : `${closedBy} has ${state}`;
  throw new Refusal("request-closed", `Not saved, because ${done} this request.`);
}

export async function setOutcome(
  trx: Database,
  { id }: OrderRequest,
  outcome: Outcome,
): Promise<void> {
  await trx.updateTable("orderRequests").set(outcome).where("id", "=", id).execute();
}
