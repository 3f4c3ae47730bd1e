import { PAYOUT_LINES_API, type PayoutLine, shortText } from "@poshak/admin-contracts/payouts";
import { TextField } from "poshak/shared/ui/field";
import type { ReactElement } from "react";
import * as z from "zod/mini";
import { FormDialog } from "../kit/form";
import { useSaved } from "../kit/use-action";
import { useAdminForm } from "../kit/use-admin-form";
import { taka } from "../orders/wording";
import { send } from "./calls";

const schema = z.object({ parcel: shortText });

export function TieDialog(props: { line: PayoutLine; onClose(): void }): ReactElement {
  const { line, onClose } = props;
  const saved = useSaved(onClose);
  const form = useAdminForm({
    schema,
    defaultValues: { parcel: line.parcel?.number ?? "" },
    async onSubmit({ parcel }) {
      await send("PUT", `${PAYOUT_LINES_API}/${line.id}/parcel`, { parcel: parcel || null });
      await saved(`Saved. Accept ${line.payout.reference} to enter it.`);
    },
  });
  const name = line.consignment ?? line.reference ?? "this line";
  return (
    <FormDialog form={form} title="Which parcel is this?" submitLabel="Save" onClose={onClose}>
      <p>{`${line.payout.courier} collected ${taka(line.collected)} for ${name}.`}</p>
      <TextField
        label="Order number"
        hint="Such as 1001, or 1001-X1 for a replacement. Leave it empty if the parcel is not yours."
        autoComplete="off"
        {...form.field("parcel")}
      />
    </FormDialog>
  );
}
