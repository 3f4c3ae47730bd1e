import type { Database } from "../../kernel/tables";
import type { By } from "../../orders/acting-as";
import type { Claim } from "./tables";

type Outcome = Pick<Claim, "state"> & Partial<Pick<Claim, "transactionId" | "received" | "note">>;

export async function closeClaim(
  trx: Database,
  claim: Claim,
  outcome: Outcome,
  { actor }: By,
): Promise<void> {
  await trx
    .updateTable("paymentClaims")
    .set({ ...outcome, decidedBy: actor, network: null })
    .where("id", "=", claim.id)
    .execute();
}
