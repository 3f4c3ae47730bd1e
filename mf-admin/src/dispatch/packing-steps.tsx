import type { DispatchParcel } from "@poshak/admin-contracts/dispatch";
import { LinkButton } from "poshak/shared/ui/button";
import type { ReactElement, ReactNode } from "react";
import { counted } from "../kit/counted";
import { labelsAddress, pickListAddress } from "../packing/addresses";

interface PackingStepsProps {
  parcels: DispatchParcel[];
  handOver(variant: "primary" | "secondary"): ReactNode;
}

/** The way from the shelf to the rider. The step that comes next is first, and dark. */
export function PackingSteps({ parcels, handOver }: PackingStepsProps): ReactElement {
  const unlabelled = parcels.filter(({ isLabelled }) => !isLabelled);
  const isReady = unlabelled.length === 0;
  return (
    <>
      {isReady ? (
        handOver("primary")
      ) : (
        <LinkButton to={labelsAddress(unlabelled)}>
          {`Print ${counted(unlabelled.length, "label")}`}
        </LinkButton>
      )}
      <LinkButton variant="secondary" to={pickListAddress(parcels)}>
        Pick list
      </LinkButton>
      {!isReady && handOver("secondary")}
      {unlabelled.length < parcels.length && (
        <LinkButton variant="quiet" to={labelsAddress(parcels)}>
          Print all labels again
        </LinkButton>
      )}
    </>
  );
}
