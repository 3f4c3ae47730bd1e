import { type AdminRequest, declineSchema } from "@poshak/admin-contracts/order-requests";
import { TextArea } from "poshak/shared/ui/field";
import type { ReactElement } from "react";
import { FormDialog } from "../kit/form";
import { useSaved } from "../kit/use-action";
import { useAdminForm } from "../kit/use-admin-form";
import { useReload } from "../kit/use-reload";
import { answerRequest } from "./calls";
import { howTheyHear } from "./wording";

export function DeclineDialog(props: { request: AdminRequest; onClose(): void }): ReactElement {
  const { request, onClose } = props;
  const saved = useSaved(onClose);
  const reload = useReload();
  const form = useAdminForm({
    schema: declineSchema,
    defaultValues: { answer: "" },
    async onSubmit(body): Promise<void> {
      await answerRequest({ id: request.id, step: "decline", body }, reload);
      await saved("Request declined");
    },
  });
  return (
    <FormDialog form={form} title="Decline the exchange" submitLabel="Decline" onClose={onClose}>
      <p>{howTheyHear(request)}</p>
      <TextArea label="Why" hint="The customer reads these words." {...form.field("answer")} />
    </FormDialog>
  );
}
