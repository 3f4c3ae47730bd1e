import { createStore, type Store } from "poshak/shared/runtime/stored";

const KINDS = ["placed", "placed-as-sent", "cancelled", "not-placed", "unknowable"] as const;

export interface Finding {
  /**
   * `placed-as-sent`: the form was changed afterwards, and the order was not.
   * `unknowable`: the backend has no call by which to ask.
   */
  kind: (typeof KINDS)[number];
  /** Empty unless there is an order. */
  trackingId: string;
}

/** What became of the last attempt, kept until the shopper dismisses it or orders again. */
export const finding: Store<Finding | null> = createStore({
  key: "personal:order-finding",
  read(stored) {
    const { kind: given, trackingId } = Object(stored) as Record<string, unknown>;
    const kind = KINDS.find((known) => known === given);
    return kind && typeof trackingId === "string" ? { kind, trackingId } : null;
  },
});

export function report(kind: Finding["kind"], trackingId = ""): void {
  finding.update(() => ({ kind, trackingId }));
}

export function forgetFinding(): void {
  finding.update(() => null);
}
