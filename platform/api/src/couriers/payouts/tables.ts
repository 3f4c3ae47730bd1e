import type { PayoutSource, Verdict } from "@poshak/admin-contracts/payouts";
import type { Generated, Selectable } from "kysely";
import type { Poisha } from "poshak/shared/contracts/money";

/** The owner's decision makes a line `due` or `undoing`, and `write-lines.ts` carries that out. */
export type LineState = "new" | "due" | "waiting" | "written" | "undoing";

/** Amounts that nobody has given are null. Flags are 0 or 1. */
export interface PayoutsTables {
  payouts: {
    id: Generated<number>;
    /** A descriptor's id, or else the name in lower case. */
    courier: string;
    courierName: string;
    /** In capitals. */
    reference: string;
    /** Where it first came from. */
    source: PayoutSource;
    paidAt: number;
    net: Poisha | null;
    fees: Poisha | null;
    /** The part of `fees` that is for collecting cash. */
    cashFees: Poisha | null;
    /** The owner's word for the net, which comes before the courier's. */
    banked: Poisha | null;
    /** Rises with every change to it or to what its lines say. */
    version: Generated<number>;
    isLoading: Generated<number>;
    isSetAside: Generated<number>;
    /** Something in it has changed since it was last accepted. */
    isOpen: Generated<number>;
    acceptedBy: string | null;
    acceptedAt: number | null;
    acceptedNet: Poisha | null;
    /** As accepted: the part of its net that no line accounts for. */
    unexplained: Generated<Poisha>;
    /** How much of a shortfall in `unexplained` the owner no longer pursues. */
    givenUp: Generated<Poisha>;
  };
  /** Each acceptance and undoing. It is one row however long the payout, so it is made at once. */
  payoutDecisions: {
    id: Generated<number>;
    payoutId: number;
    /** What the owner saw. */
    revision: string;
    /** JSON of the `Amounts` that were accepted, by line. An undoing has none. */
    amounts: string | null;
    reason: string;
    actor: string;
    at: number;
  };
  payoutLines: {
    id: Generated<number>;
    payoutId: number;
    consignment: string | null;
    reference: string | null;
    collected: Poisha | null;
    deliveryFee: Poisha | null;
    cashFee: Poisha | null;
    net: Poisha | null;
    /** The delivery fee that the courier had named elsewhere, which guides a spread. */
    quote: Poisha | null;
    parcelId: number | null;
    /** The owner chose its parcel, or that it has none. */
    isTied: Generated<number>;
    /** The owner says that it repeats no other line, though it looks so. */
    isSeparate: Generated<number>;
    state: LineState;
    decisionId: number | null;
    /** These two are set while it is in the ledger. `written` is JSON of a `Written`. */
    verdict: Verdict | null;
    written: string | null;
    /** As accepted, what its entries cannot show: that it had no fee, or has more to come. */
    charged: "nothing" | "in-part" | null;
  };
  /** The ledger's entries that each line made, and those that gave up its shortfall. */
  payoutEntries: { entryId: number; lineId: number; isGivenUp: number };
  /** JSON of the headings that the owner last chose for a courier's files. */
  statementColumns: { courier: string; columns: string };
}

export type Payout = Selectable<PayoutsTables["payouts"]>;
export type Line = Selectable<PayoutsTables["payoutLines"]>;
export type Decision = Selectable<PayoutsTables["payoutDecisions"]>;
