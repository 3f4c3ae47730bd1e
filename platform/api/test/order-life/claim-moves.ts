import { CLAIMS } from "@poshak/admin-contracts/send-money";
import type { Call, Maker } from "./moves";

const decision = ({ claimId }: { claimId: number }, body: object): Call => ({
  url: `${CLAIMS}/${claimId}/decision`,
  body,
});

/** When each of the moves below is on offer. */
export const IS_OFFERED: Record<string, (order: any) => boolean> = {
  "confirm-claim": (order) => order.claimState === "open",
  "reject-claim": (order) => order.claimState === "open",
  "correct-claim": (order) => order.claimState === "rejected",
  "cancel-own": (order) => order.actions.includes("cancel"),
};

/** What a shopper does with a proof, and what staff make of the money that they say they sent. */
export const CLAIM_MOVES: Record<string, Maker> = {
  "confirm-claim": (model, order, dice) => {
    // What arrived need not be what was said, or what is due.
    const amount = dice.flag ? order.claimAmount || 1 : dice.amount;
    return {
      change: decision(model, { decision: "confirm", amount }),
      happen: () => model.pay("shopper", "shop", amount),
    };
  },
  "reject-claim": (model) => ({ change: decision(model, { decision: "reject" }) }),
  "correct-claim": (model, { id, version }) => ({
    change: {
      url: "/api/v1/send-money/corrections",
      body: { ...model.proven, wallet: "bKash", transactionId: transactionId(id, version) },
    },
    // An order has only so many ids.
    mayBeRefused: true,
  }),
  "cancel-own": (model) => ({
    change: { url: "/api/v1/order-requests/cancel", body: model.proven },
    happen: () => Object.assign(model, { isCancelled: true }),
  }),
};

export const transactionId = (...parts: number[]) => `ID${parts.join("V")}`.padEnd(12, "X");
