import {
  SEND_MONEY_SETTINGS,
  type SendMoneySettings,
  sendMoneySettingsSchema,
} from "@poshak/admin-contracts/send-money";
import type { City } from "poshak/shared/api/cities";
import { WALLETS } from "poshak/shared/contracts/send-money";
import { Button } from "poshak/shared/ui/button";
import { SelectField, TextField } from "poshak/shared/ui/field";
import type { ReactElement } from "react";
import { useController } from "react-hook-form";
import { FieldRow, Form } from "../kit/form";
import { Actions, Muted, Panel } from "../kit/layout";
import { useStoredForm } from "../kit/use-stored-form";
import { PlaceChoices } from "../settings/place-choices";

export function SendMoneyForm(props: { wallets: SendMoneySettings; cities: City[] }): ReactElement {
  const { wallets, cities } = props;
  const form = useStoredForm({
    path: SEND_MONEY_SETTINGS,
    schema: sendMoneySettingsSchema,
    stored: wallets,
    savedMessage: "Send Money saved",
  });
  const { value: ids, onChange } = useController({ control: form.control, name: "cityIds" }).field;

  return (
    <Panel
      title="Send Money"
      text="Checkout shows these numbers, and asks for the transaction id. Leave a number empty to turn its wallet off."
    >
      <Form form={form} submitLabel="Save">
        <FieldRow>
          {WALLETS.map((wallet) => (
            <TextField
              key={wallet}
              label={`${wallet} number`}
              type="tel"
              autoComplete="off"
              {...form.field(`numbers.${wallet}`)}
            />
          ))}
        </FieldRow>
        <SelectField
          label="Ask for the delivery charge in advance"
          hint="On cash orders from the website. An order with free delivery sends nothing."
          {...form.field("advance")}
        >
          <option value="never">Never</option>
          <option value="always">Always</option>
          <option value="districts">In some districts</option>
        </SelectField>
        {form.watch("advance") === "districts" && (
          <>
            <Actions>
              <Button
                variant="secondary"
                size="small"
                onClick={() => onChange(cities.map(({ id }) => id))}
              >
                Tick all
              </Button>
              <Button variant="secondary" size="small" onClick={() => onChange([])}>
                Untick all
              </Button>
              <Muted>{`${ids.length} of ${cities.length} ticked`}</Muted>
            </Actions>
            <PlaceChoices label="Districts" places={cities} ticked={ids} onChange={onChange} />
          </>
        )}
      </Form>
    </Panel>
  );
}
