import type { TrackedOrder } from "poshak/shared/api/orders";
import { type ReactElement, useState } from "react";
import { ProveOwnership } from "../requests/prove-ownership";
import { useProofs } from "../requests/use-proofs";
import { CorrectionForm } from "./correction-form";

/** Another id stops the parcel until staff have checked it, so only the buyer may give one. */
export function Correction({ order }: { order: TrackedOrder }): ReactElement {
  const { stored, linked } = useProofs(order.trackingId);
  const [refused, setRefused] = useState<string>();
  const proof = [stored, linked].find((one) => one && one !== refused);
  if (!proof) return <ProveOwnership order={order} />;
  return (
    <CorrectionForm key={proof} order={order} proof={proof} onUnproven={() => setRefused(proof)} />
  );
}
