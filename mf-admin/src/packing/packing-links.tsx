import type { AdminOrder } from "@poshak/admin-contracts/orders";
import { parcelsToSend } from "@poshak/admin-contracts/parcel";
import { type ButtonLook, LinkButton } from "poshak/shared/ui/button";
import type { ReactElement } from "react";
import { labelsAddress, pickListAddress } from "./addresses";

/** Offered when any of the orders has a parcel for them. Their pages name those that have none. */
export function PackingLinks(props: { orders: AdminOrder[] } & ButtonLook): ReactElement {
  const { orders, ...look } = props;
  const parcels = [...orders]
    .sort((one, other) => one.id - other.id)
    .flatMap((order) => {
      const toSend = parcelsToSend(order.parcels);
      return toSend.length > 0 ? toSend : order.parcels.slice(-1);
    });
  return (
    <>
      {parcels.some(({ state }) => state === "Processing") && (
        <LinkButton size="small" to={pickListAddress(parcels)} {...look}>
          Pick list
        </LinkButton>
      )}
      {parcelsToSend(parcels).length > 0 && (
        <LinkButton size="small" to={labelsAddress(parcels)} {...look}>
          {parcels.length === 1 ? "Label" : "Labels"}
        </LinkButton>
      )}
    </>
  );
}
