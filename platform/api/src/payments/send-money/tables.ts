import type { ClaimState } from "@poshak/admin-contracts/send-money";
import type { Generated, Selectable } from "kysely";
import type { Poisha } from "poshak/shared/contracts/money";
import type { Wallet } from "poshak/shared/contracts/send-money";

export interface SendMoneyTables {
  /** One row, whose value is JSON. */
  sendMoneySettings: { id: number; value: string };
  /** Each is a shopper's word that they sent money. Only the ledger says that any arrived. */
  paymentClaims: {
    id: Generated<number>;
    /** Never changes. Null for a stray, even one that staff put on an order: the ledger says which. */
    orderId: number | null;
    state: ClaimState;
    wallet: Wallet;
    /** As `readTransactionId` gives it. */
    transactionId: string;
    amount: Poisha | null;
    received: Poisha | null;
    name: string;
    phone: string;
    /** Where a stray came from, for as long as it counts against that network's limit. */
    network: string | null;
    note: string;
    at: number;
    decidedBy: string | null;
  };
}

export type Claim = Selectable<SendMoneyTables["paymentClaims"]>;
