import type { PayoutState, PayoutSummary, Verdict } from "@poshak/admin-contracts/payouts";
import { Badge, type BadgeTone } from "poshak/shared/ui/badge";
import type { ReactElement } from "react";

export const VERDICT_LOOKS: Record<Verdict, [name: string, tone: BadgeTone]> = {
  short: ["Short", "danger"],
  over: ["Overpaid", "warning"],
  unknown: ["Unknown", "warning"],
  repeated: ["Already paid", "neutral"],
  waiting: ["Waiting", "warning"],
  "by-hand": ["Recorded by hand", "success"],
  matches: ["Matches", "success"],
};

const STATE_LOOKS: Record<PayoutState, [name: string, tone: BadgeTone]> = {
  loading: ["Incomplete", "danger"],
  open: ["To check", "warning"],
  working: ["Being written", "neutral"],
  accepted: ["Accepted", "success"],
  "set-aside": ["Set aside", "neutral"],
};

export function VerdictBadge({ verdict }: { verdict: Verdict }): ReactElement {
  const [name, tone] = VERDICT_LOOKS[verdict];
  return <Badge tone={tone}>{name}</Badge>;
}

export function StateBadge({ payout }: { payout: PayoutSummary }): ReactElement {
  const [name, tone] = STATE_LOOKS[payout.state];
  const hasMore = payout.state === "open" && payout.acceptedAt !== null;
  return <Badge tone={tone}>{hasMore ? "More to check" : name}</Badge>;
}
