import type { AdminOrder } from "poshak/shared/contracts/admin-orders";
import { toTaka } from "poshak/shared/contracts/money";
import { chargesAfterReturn } from "poshak/shared/contracts/order-balance";
import { TextField } from "poshak/shared/ui/field";
import type { ReactElement } from "react";
import * as z from "zod/mini";
import { MoneyField } from "../../kit/fields";
import { FieldRow, FormDialog } from "../../kit/form";
import { useAdminForm } from "../../kit/use-admin-form";
import { OrderAmounts } from "../amounts";
import {
  billFor,
  chargeTyped,
  chosenLines,
  priceOf,
  toWanted,
  typedCharge,
} from "../form/chosen-lines";
import { LinesEditor } from "../form/lines-editor";
import { ReturnPeriods } from "../return-periods";
import type { ChangeDialogProps } from "./change-dialog";
import { type ReturnedPiece, ReturnedPieces } from "./returned-pieces";

const TITLES = {
  refused: "The parcel was refused",
  return: "Take pieces back",
  exchange: "Exchange pieces",
};

const schema = z.object({
  pieces: z
    .array(z.custom<ReturnedPiece>())
    .check(z.refine((pieces) => pieces.some(isChosen), "Choose what came back.")),
  replacements: chosenLines,
  discount: typedCharge,
  deliveryCharge: typedCharge,
  reason: z.string(),
});

interface ReturnDialogProps extends ChangeDialogProps {
  kind: keyof typeof TITLES;
  order: AdminOrder;
}

export function ReturnDialog({ kind, order, onSend, onClose }: ReturnDialogProps): ReactElement {
  const form = useAdminForm({
    schema,
    defaultValues: {
      pieces: piecesOut(order, kind === "refused"),
      replacements: [],
      discount: null,
      deliveryCharge: null,
      reason: "",
    },
    onSubmit: ({ pieces, replacements, discount, deliveryCharge, reason }) =>
      onSend({
        action: "return",
        returned: pieces
          .filter(isChosen)
          .map(({ line, ...piece }) => ({ lineId: line.id, ...piece })),
        replacements: toWanted(replacements),
        discount: discount ?? undefined,
        deliveryCharge: deliveryCharge ?? undefined,
        reason,
      }),
  });

  const { pieces, replacements, discount, deliveryCharge } = form.watch();
  const staying = pieces.map(({ line, quantity }) => ({
    unitPrice: line.unitPrice,
    quantity: line.quantity - line.returned - quantity,
  }));
  const kept = [...staying, ...replacements];
  const subtotal = priceOf(kept);
  const usual = chargesAfterReturn(order, { subtotal, pieces: kept.filter(isChosen).length });
  const bill = billFor({
    subtotal,
    discount: chargeTyped(discount, usual.discount),
    deliveryCharge: chargeTyped(deliveryCharge, usual.deliveryCharge),
    paid: order.paid,
  });

  return (
    <FormDialog form={form} title={TITLES[kind]} submitLabel="Save" onClose={onClose}>
      {order.deliveredAt !== null && <ReturnPeriods deliveredAt={order.deliveredAt} />}
      <h3>How many came back?</h3>
      <ReturnedPieces pieces={pieces} onChange={(changed) => form.setValue("pieces", changed)} />
      {kind === "exchange" && <h3>What goes instead?</h3>}
      {kind === "exchange" && (
        <LinesEditor
          label="Replacements"
          addLabel="Add a replacement"
          orderId={order.id}
          lines={replacements}
          onChange={(changed) => form.setValue("replacements", changed)}
        />
      )}
      <FieldRow>
        {(["discount", "deliveryCharge"] as const).map((name) => (
          <MoneyField
            key={name}
            form={form}
            name={name}
            label={name === "discount" ? "Discount" : "Delivery charge"}
            placeholder={String(toTaka(usual[name]))}
          />
        ))}
      </FieldRow>
      <TextField label="Reason" aside="Optional" {...form.field("reason")} />
      <OrderAmounts order={bill} />
    </FormDialog>
  );
}

function isChosen({ quantity }: { quantity: number }): boolean {
  return quantity > 0;
}

function piecesOut(order: AdminOrder, allComeBack: boolean): ReturnedPiece[] {
  return order.lines
    .filter((line) => line.quantity > line.returned)
    .map((line) => ({ line, quantity: allComeBack ? line.quantity : 0, restock: true }));
}
