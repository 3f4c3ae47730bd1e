import { chargesAfterReturn } from "@poshak/admin-contracts/order-charges";
import type { AdminOrder, AdminParcel } from "@poshak/admin-contracts/orders";
import { linesIn } from "@poshak/admin-contracts/parcel";
import { TextField } from "poshak/shared/ui/field";
import { Notice } from "poshak/shared/ui/notice";
import type { ReactElement } from "react";
import * as z from "zod/mini";
import { FormDialog } from "../../kit/form";
import { Muted } from "../../kit/layout";
import { useAdminForm } from "../../kit/use-admin-form";
import { billFor } from "../form/chosen-lines";
import { PieceStepper } from "../form/piece-stepper";
import { ItemList, ItemRow } from "../item-row";
import { itemName, taka } from "../wording";
import type { ChangeDialogProps } from "./change-dialog";
import { type ReturnedPiece, toReturned } from "./returned-pieces";

const schema = z.object({ pieces: z.array(z.custom<ReturnedPiece>()), reason: z.string() });

interface LostDialogProps extends ChangeDialogProps {
  order: AdminOrder;
  parcel: AdminParcel;
}

/** Ends the whole parcel, since a piece that was left out would count as delivered and paid for. */
export function LostDialog({ order, parcel, onSend, onClose }: LostDialogProps): ReactElement {
  const whole = linesIn(parcel, order.lines).map((line) => {
    const quantity = line.quantity - line.returned;
    return { line, quantity, damaged: quantity };
  });
  const left = order.lines.map((line) =>
    line.exchange === parcel.exchange ? { ...line, returned: line.quantity } : line,
  );
  // A refusal keeps what was paid towards delivery, but this was no fault of the customer's.
  const deliveryCharge = order.deliveredAt === null ? 0 : undefined;
  const { refundDue } = billFor(chargesAfterReturn(order, left, { deliveryCharge }), order);
  const form = useAdminForm({
    schema,
    defaultValues: { pieces: whole, reason: "" },
    onSubmit: ({ pieces, reason }) =>
      onSend({
        action: "return",
        isLost: true,
        returned: pieces.flatMap(toReturned),
        deliveryCharge,
        reason,
      }),
  });
  const { pieces } = form.watch();
  const setDamaged = (piece: ReturnedPiece, damaged: number): void =>
    form.setValue(
      "pieces",
      pieces.map((other) => (other === piece ? { ...piece, damaged } : other)),
    );

  return (
    <FormDialog
      form={form}
      title={`Write off parcel ${parcel.number}`}
      submitLabel="Write off"
      onClose={onClose}
    >
      <p>{`Claim for it from ${parcel.courier}. It does not count as a refusal by the customer.`}</p>
      <h3>How many are lost or damaged?</h3>
      <ItemList label="Sent">
        {pieces.map((piece) => {
          const { line, quantity, damaged } = piece;
          return (
            <ItemRow
              key={line.id}
              item={line}
              detail={`${line.colour} · ${line.size} · ${quantity} sent`}
            >
              <PieceStepper
                label={`Lost or damaged of ${itemName(line)}`}
                value={damaged}
                most={quantity}
                onChange={(count) => setDamaged(piece, count)}
              />
              {damaged < quantity && <Muted>{`${quantity - damaged} back in stock`}</Muted>}
            </ItemRow>
          );
        })}
      </ItemList>
      {refundDue > 0 && (
        <Notice tone="warning">{`You will then owe the customer ${taka(refundDue)}. To send the pieces again instead, use Exchange on the order's page, and write them off there.`}</Notice>
      )}
      <TextField label="Reason" aside="Optional" {...form.field("reason")} />
    </FormDialog>
  );
}
