import { hasFreeDelivery } from "@poshak/admin-contracts/order-balance";
import { chargesAfterReturn } from "@poshak/admin-contracts/order-charges";
import { crossesFreeDelivery } from "@poshak/admin-contracts/order-delivery";
import { type AdminRequest, REASON_NAMES } from "@poshak/admin-contracts/order-requests";
import type { AdminOrder, AdminParcel } from "@poshak/admin-contracts/orders";
import { TextField } from "poshak/shared/ui/field";
import { Notice } from "poshak/shared/ui/notice";
import { type ReactElement, useState } from "react";
import * as z from "zod/mini";
import { FormDialog } from "../../kit/form";
import { useAdminForm } from "../../kit/use-admin-form";
import { askedFor } from "../../requests/asked-for";
import { howTheyHear } from "../../requests/wording";
import { OrderAmounts } from "../amounts";
import { ChargeFields } from "../form/charge-fields";
import { billFor, chargesTyped, chosenLines, toWanted, typedCharge } from "../form/chosen-lines";
import { LinesEditor } from "../form/lines-editor";
import { useChargesSince } from "../form/use-charges-since";
import { ReturnPeriods } from "../return-periods";
import type { ChangeDialogProps } from "./change-dialog";
import { type ReturnedPiece, ReturnedPieces, toReturned } from "./returned-pieces";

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

const exchangeSchema = z.extend(schema, {
  replacements: chosenLines.check(z.minLength(1, "Choose what goes instead.")),
});

interface ReturnDialogProps extends ChangeDialogProps {
  kind: keyof typeof TITLES;
  order: AdminOrder;
  /** The one that was refused. */
  parcel: AdminParcel | undefined;
  /** It fills the form, and saving accepts it. */
  request?: AdminRequest | undefined;
}

export function ReturnDialog(props: ReturnDialogProps): ReactElement {
  const { kind, order, parcel, onSend, onClose } = props;
  // As it was on opening, so that saving is refused if a colleague has answered it since.
  const [request] = useState(props.request);
  const [start] = useState(() => {
    const out = piecesOut(order, parcel);
    return request ? askedFor(request, out) : { pieces: out, replacements: [] };
  });
  const given = request?.reason ? `${REASON_NAMES[request.reason]}.` : "";
  const latest = { ...start, reason: given, ...useChargesSince(order) };
  const form = useAdminForm({
    schema: kind === "exchange" ? exchangeSchema : schema,
    defaultValues: latest,
    latest,
    onSubmit: ({ pieces, replacements, discount, deliveryCharge, reason }) =>
      onSend({
        action: "return",
        returned: pieces.flatMap(toReturned),
        replacements: toWanted(replacements),
        discount: discount ?? undefined,
        deliveryCharge: deliveryCharge ?? undefined,
        reason,
        requestId: request?.id,
      }),
  });

  const { pieces, replacements, ...typed } = form.watch();
  const staying = pieces.map(({ line, quantity }) => ({
    ...line,
    returned: line.returned + quantity,
  }));
  const charges = chargesAfterReturn(order, [...staying, ...replacements], chargesTyped(typed));
  const fallsShort =
    hasFreeDelivery(order) && charges.subtotal > 0 && crossesFreeDelivery(order, charges.subtotal);
  const bill = billFor(charges, order);
  // Rows of zeros would only push Save off a phone's screen.
  const comesToNothing = kind === "refused" && bill.total === 0 && bill.refundDue === 0;
  const isOnTheWay = order.parcels.some(({ state }) => state === "Shipped");

  return (
    <FormDialog form={form} title={TITLES[kind]} submitLabel="Save" onClose={onClose}>
      {request && <p>{`Saving accepts the customer's request. ${howTheyHear(request)}`}</p>}
      <ReturnPeriods order={order} />
      {kind === "exchange" && isOnTheWay && (
        <Notice tone="warning">
          A parcel is still on the way. If the customer has taken it and paid, mark it delivered
          first.
        </Notice>
      )}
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
      {fallsShort && (
        <Notice>
          What the customer keeps is below the amount for free delivery. Delivery stays free unless
          you type a charge.
        </Notice>
      )}
      <ChargeFields form={form} charges={charges} />
      <TextField label="Reason" aside="Optional" {...form.field("reason")} />
      {!comesToNothing && <OrderAmounts order={bill} />}
    </FormDialog>
  );
}

function isChosen({ quantity }: { quantity: number }): boolean {
  return quantity > 0;
}

function piecesOut(order: AdminOrder, refused: AdminParcel | undefined): ReturnedPiece[] {
  return order.lines
    .filter((line) => line.quantity > line.returned)
    .map((line) => ({
      line,
      quantity: line.exchange === refused?.exchange ? line.quantity - line.returned : 0,
      damaged: 0,
    }));
}
