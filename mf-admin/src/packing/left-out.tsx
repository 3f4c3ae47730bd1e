import { type LeftOut, MAX_BATCH } from "@poshak/admin-contracts/packing";
import { PackageSearch } from "lucide-react";
import { LinkButton } from "poshak/shared/ui/button";
import { EmptyState } from "poshak/shared/ui/empty-state";
import { Notice } from "poshak/shared/ui/notice";
import type { ReactElement } from "react";
import { Link } from "react-router-dom";
import { counted } from "../kit/counted";

/** Names each parcel of the batch that is not on the paper, and says why. */
export function LeftOutNotice({ parcels }: { parcels: LeftOut[] }): ReactElement | null {
  if (parcels.length === 0) return null;
  return (
    <Notice tone="warning" role="alert">
      <strong>{`${counted(parcels.length, "parcel")} left out`}</strong>
      {parcels.map(({ number, orderId, reason }) => (
        <p key={number}>
          {orderId === null ? number : <Link to={`/admin/orders/${orderId}`}>{number}</Link>}
          {`: ${reason}`}
        </p>
      ))}
    </Notice>
  );
}

export function NoBatch(): ReactElement {
  return (
    <EmptyState
      icon={<PackageSearch />}
      title="Choose the parcels first"
      text={`A batch can have up to ${MAX_BATCH}.`}
    >
      <LinkButton to="/admin/dispatch">Go to Dispatch</LinkButton>
    </EmptyState>
  );
}
