import {
  ADVERT_CHOICES,
  type OwnersChoices,
  ownersChoicesSchema,
} from "@poshak/admin-contracts/adverts";
import { Checkbox, Radio, RadioGroup } from "poshak/shared/ui/choice";
import type { ReactElement } from "react";
import { adminCall } from "../kit/admin-call";
import { Form } from "../kit/form";
import { Panel } from "../kit/layout";
import { useSaved } from "../kit/use-action";
import { useAdminForm } from "../kit/use-admin-form";

export function ChoicesForm(props: { choices: OwnersChoices; serverSends: boolean }): ReactElement {
  const { choices, serverSends } = props;
  const saved = useSaved();
  const form = useAdminForm({
    schema: ownersChoicesSchema,
    defaultValues: choices,
    latest: choices,
    async onSubmit(values): Promise<void> {
      // Only what was changed here, so that saving undoes nothing from another tab.
      const changed = Object.entries(values).filter(
        ([name, value]) => value !== choices[name as keyof OwnersChoices],
      );
      await adminCall({ method: "PUT", path: ADVERT_CHOICES, body: Object.fromEntries(changed) });
      form.reset(values);
      await saved("Choices saved");
    },
  });
  const moment = form.register("purchaseCountsWhen");
  const withoutServer = serverSends ? "" : " It takes effect only with the Conversions API.";
  return (
    <Panel
      title="Your choices"
      text="Orders already placed keep the choices that they were placed under."
    >
      <Form form={form} submitLabel="Save choices">
        <Checkbox
          {...form.field("advertsNeedYes")}
          label="Require a yes first"
          hint="Nothing is sent until a shopper agrees. Otherwise, sending is on until they decline."
        />
        <RadioGroup legend="Meta counts a purchase">
          <Radio
            {...moment}
            value="placed"
            label="When it is placed"
            hint="An online order counts when it is paid. Adverts learn soonest this way."
          />
          <Radio
            {...moment}
            value="confirmed"
            label="When you confirm it"
            hint={`Prank orders then teach your adverts nothing. Confirm within 14 days.${withoutServer}`}
          />
        </RadioGroup>
      </Form>
    </Panel>
  );
}
