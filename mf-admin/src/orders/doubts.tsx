import type { AdminOrder } from "@poshak/admin-contracts/orders";
import { isUnverified } from "@poshak/admin-contracts/phone-proof";
import { Notice } from "poshak/shared/ui/notice";
import type { ReactElement } from "react";

/** Reasons to think before confirming. They stop nothing, so staff must meet them on the way. */
const DOUBTS: { holds(order: AdminOrder): boolean; tone: "warning" | "danger"; text: string }[] = [
  {
    holds: ({ phoneProof, actions }) => isUnverified(phoneProof) && actions.includes("confirm"),
    tone: "warning",
    text: "The phone is unverified. Call it before you confirm.",
  },
  {
    holds: ({ claimState, actions }) => claimState === "rejected" && actions.includes("cancel"),
    tone: "danger",
    text: "The payment that the customer said they sent was not found. If the order ships, the courier collects all that is due.",
  },
];

export function Doubts(props: { orders: AdminOrder[]; namesOrders?: boolean }): ReactElement[] {
  return DOUBTS.flatMap(({ holds, tone, text }) => {
    const numbers = props.orders.filter(holds).map(({ number }) => number);
    if (numbers.length === 0) return [];
    return (
      <Notice key={text} tone={tone}>
        {props.namesOrders ? `${numbers.join(", ")}: ${text}` : text}
      </Notice>
    );
  });
}
