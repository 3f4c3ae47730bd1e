import type { Scanned } from "@poshak/admin-contracts/packing";
import { Button, LinkButton } from "poshak/shared/ui/button";
import { type ReactElement, useState } from "react";
import { labelsAddress } from "../addresses";
import styles from "./scan.module.css";

/** In another tab, since leaving would lose the list of what else was stopped. */
const ASIDE = { target: "_blank" };

export interface Steps {
  /** Its booking's, or else the usual one, if staff have chosen that. */
  courierOf(parcel: Scanned): string | null;
  chooseCourier(): void;
  handOver(parcel: Scanned, courier: string): Promise<void>;
  takeBack(): void;
}

/** What to do with the parcel now, as one large button. */
export function ParcelStep({
  parcel,
  steps,
}: {
  parcel: Scanned;
  steps: Steps;
}): ReactElement | null {
  const { state, stop, oldLabel, label, order } = parcel;
  const [isBusy, setBusy] = useState(false);
  const large = { block: true, className: styles.large };

  if (stop) {
    return (
      <LinkButton {...large} {...ASIDE} variant="secondary" to={`/admin/orders/${order.id}`}>
        Open the order
      </LinkButton>
    );
  }
  if (state !== "Processing") {
    if (label.pieces === 0 || !order.actions.includes("return")) return null;
    return (
      <Button {...large} onClick={steps.takeBack}>
        Take it back
      </Button>
    );
  }

  const courier = steps.courierOf(parcel);
  async function handOver(): Promise<void> {
    if (!courier) return steps.chooseCourier();
    setBusy(true);
    await steps.handOver(parcel, courier);
    setBusy(false);
  }
  if (!oldLabel) {
    return (
      <Button {...large} busy={isBusy} onClick={handOver}>
        {courier ? `Hand over to ${courier}` : "Choose the courier"}
      </Button>
    );
  }
  return (
    <>
      <LinkButton {...large} {...ASIDE} to={labelsAddress([label])}>
        Print a new label
      </LinkButton>
      <Button variant="quiet" size="small" busy={isBusy} onClick={handOver}>
        {courier ? `It is corrected: hand over to ${courier}` : "Choose the courier"}
      </Button>
    </>
  );
}
