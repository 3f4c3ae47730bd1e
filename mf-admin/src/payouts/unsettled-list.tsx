import {
  PAYOUT_PAGE_SIZE,
  PAYOUTS_API,
  UNSETTLED_API,
  type UnsettledParcel,
  type UnsettledParcels,
} from "@poshak/admin-contracts/payouts";
import { toTaka } from "poshak/shared/contracts/money";
import { formatDate } from "poshak/shared/text/date";
import type { ReactElement } from "react";
import { Link } from "react-router-dom";
import { ConfirmButton } from "../kit/confirm";
import { counted } from "../kit/counted";
import { type Column, DataTable } from "../kit/data-table";
import { Item, ItemList } from "../kit/item-list";
import { Muted, Panel } from "../kit/layout";
import { taka } from "../orders/wording";
import { PAYOUTS, send } from "./calls";

const UNPAID: Column<UnsettledParcel>[] = [
  {
    header: "Parcel",
    cell: ({ parcel, courier, consignment }) => (
      <div>
        <Link to={`/admin/orders/${parcel.orderId}`}>{parcel.number}</Link>
        <Muted>{`${courier} ${consignment ?? ""}`}</Muted>
      </div>
    ),
  },
  {
    header: "Delivered",
    cell: ({ deliveredAt }) => (deliveredAt ? formatDate(deliveredAt, "en") : "No"),
  },
  {
    header: "Payout",
    cell: ({ payout }) =>
      payout ? <Link to={`${PAYOUTS.to}/${payout.id}`}>{payout.reference}</Link> : "None yet",
  },
  { header: "Owed", kind: "number", cell: ({ amount }) => taka(amount) },
];

const SHORT: Column<UnsettledParcel>[] = [
  ...UNPAID,
  {
    header: "Actions",
    kind: "actions",
    cell: ({ parcelId, amount }) => (
      <GiveUpButton
        path={`${UNSETTLED_API}/${parcelId}`}
        amount={amount}
        text="It is entered as a fee that the courier kept, and the order is settled. If a later payout makes it up, that fee is taken off again."
      />
    ),
  },
];

export function UnsettledList(props: UnsettledParcels & { isShort: boolean }): ReactElement {
  const { items, total, amount, payouts, isShort } = props;
  return (
    <>
      {total > 0 && <Muted>{`${taka(amount)} is owed for ${counted(total, "parcel")}.`}</Muted>}
      {(total > 0 || payouts.length === 0) && (
        <DataTable
          label="Parcels"
          columns={isShort ? SHORT : UNPAID}
          rows={items}
          rowId={({ parcelId }) => parcelId}
          paging={{ total, pageSize: PAYOUT_PAGE_SIZE }}
          empty={{
            title: isShort ? "No parcel was paid short" : "No parcel is unpaid after a week",
          }}
        />
      )}
      {payouts.length > 0 && (
        <Panel title="Payouts that do not add up" text="Less reached you than their own lines say.">
          <ItemList>
            {payouts.map(({ id, courier, reference, amount }) => (
              <Item
                key={id}
                buttons={
                  <GiveUpButton
                    path={`${PAYOUTS_API}/${id}`}
                    amount={amount}
                    text="It leaves this list. It belongs to no order, so the payout's page goes on showing it."
                  />
                }
              >
                <Link to={`${PAYOUTS.to}/${id}`}>{`${courier} ${reference}`}</Link>
                <Muted>{`${taka(amount)} short`}</Muted>
              </Item>
            ))}
          </ItemList>
        </Panel>
      )}
    </>
  );
}

function GiveUpButton(props: { path: string; amount: number; text: string }): ReactElement {
  const { path, amount, text } = props;
  return (
    <ConfirmButton
      variant="secondary"
      title={`Give up ${taka(amount)}?`}
      text={text}
      confirmLabel="Give up"
      doneMessage="Given up"
      onConfirm={() => send("POST", `${path}/give-up`, { amount: toTaka(amount) })}
    >
      Give up
    </ConfirmButton>
  );
}
