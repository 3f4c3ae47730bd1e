import * as z from "zod/mini";
import { type Poisha, toTaka } from "../contracts/money";
import type { ProvenOrder } from "../contracts/order-requests";
import type { SendMoneyOffer, Wallet } from "../contracts/send-money";
import { sendMoneyOfferSchema } from "../contracts/send-money-offer";
import type { Api } from "../contracts/transport";
import { call, callOrNull } from "./call";

const PATH = "/api/v1/send-money";

interface Transaction {
  wallet: Wallet;
  transactionId: string;
}

/** Null if the shop takes no money this way. */
export function fetchSendMoneyOffer(api: Api): Promise<SendMoneyOffer | null> {
  return callOrNull(api, { path: PATH }, sendMoneyOfferSchema);
}

/** Gives an order another id, after staff found no payment under the last. Safe to repeat. */
export async function correctTransactionId(
  api: Api,
  body: Transaction & ProvenOrder,
): Promise<void> {
  await call(api, { method: "POST", path: `${PATH}/corrections`, body }, z.unknown());
}

/** Tells staff of money that was sent for an order that was not placed. Safe to repeat. */
export async function reportSentMoney(
  api: Api,
  report: Transaction & { amount?: Poisha | undefined; name: string; phone: string },
): Promise<void> {
  const body = { ...report, amount: report.amount ? toTaka(report.amount) : undefined };
  await call(api, { method: "POST", path: `${PATH}/reports`, body }, z.unknown());
}
