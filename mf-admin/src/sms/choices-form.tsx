import { SMS_CHOICES, type SmsChoices, smsChoicesSchema } from "@poshak/admin-contracts/sms";
import { SMS_OCCASIONS, type SmsOccasion } from "@poshak/admin-contracts/sms-texts";
import { Checkbox, Radio, RadioGroup } from "poshak/shared/ui/choice";
import type { ReactElement } from "react";
import { NumberField } from "../kit/fields";
import { Form } from "../kit/form";
import { Panel } from "../kit/layout";
import { useStoredForm } from "../kit/use-stored-form";
import type { Sender } from "./preview";
import { TextFields } from "./text-fields";
import { TOPIC_NAMES } from "./wording";

const WHEN: Record<SmsOccasion, string> = {
  placed: "Send when a cash order is placed, or an online one is paid",
  confirmed: "Send when you confirm an order",
  shipped: "Send when a parcel or a replacement ships",
  "back-in-stock": "Send to shoppers who asked to hear of a sold-out size",
};

const ASKING: { value: SmsChoices["askForCode"]; label: string; hint?: string }[] = [
  { value: "never", label: "Never" },
  {
    value: "new-or-risky",
    label: "For a new or risky phone",
    hint: "One that has not taken delivery at this address, or has lately refused a parcel.",
  },
  { value: "always", label: "Always" },
];

export function ChoicesForm(props: { choices: SmsChoices; sender: Sender }): ReactElement {
  const { choices, sender } = props;
  const form = useStoredForm({
    path: SMS_CHOICES,
    schema: smsChoicesSchema,
    stored: choices,
    savedMessage: "SMS settings saved",
  });
  return (
    <Form form={form} submitLabel="Save" long>
      {SMS_OCCASIONS.map((occasion) => (
        <Panel key={occasion} title={TOPIC_NAMES[occasion]}>
          <Checkbox label={WHEN[occasion]} {...form.field(`sends.${occasion}`)} />
          <TextFields form={form} topic={occasion} sender={sender} />
        </Panel>
      ))}
      <Panel
        title="Codes"
        text="A code shows that the shopper holds the phone. If none can be sent, the order is taken and marked unverified."
      >
        <RadioGroup legend="Ask for a code before a cash order">
          {ASKING.map((way) => (
            <Radio key={way.value} {...way} {...form.register("askForCode")} />
          ))}
        </RadioGroup>
        <TextFields form={form} topic="code" sender={sender} />
        <NumberField
          form={form}
          name="dailyLimit"
          label="Most codes in a day"
          hint="It also limits “Order placed” for unpaid orders, and “Back in stock”. Twice your orders on a busy day is enough."
        />
      </Panel>
    </Form>
  );
}
