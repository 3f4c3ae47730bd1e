import { deliveryChargesSchema } from "@poshak/admin-contracts/delivery-charges";
import type { City } from "poshak/shared/api/cities";
import { toTaka } from "poshak/shared/contracts/money";
import { formatMoney } from "poshak/shared/text/money";
import { Button } from "poshak/shared/ui/button";
import { type ReactElement, useState } from "react";
import { useController } from "react-hook-form";
import { adminCall } from "../kit/admin-call";
import { MoneyField } from "../kit/fields";
import { FormDialog } from "../kit/form";
import { Item, ItemList } from "../kit/item-list";
import { Actions, Muted, Panel } from "../kit/layout";
import { useSaved } from "../kit/use-action";
import { useAdminForm } from "../kit/use-admin-form";
import { PlaceChoices } from "./place-choices";

const MAX_NAMED = 12;

/** Districts that cost the same are shown, and changed, together. */
export function DeliveryCharges({ cities }: { cities: City[] }): ReactElement {
  const [chosen, setChosen] = useState<City[]>();
  const charges = [...new Set(cities.map((city) => city.deliveryCharge))].sort((a, b) => a - b);

  function line(charge: number): ReactElement {
    const group = cities.filter((city) => city.deliveryCharge === charge);
    const amount = formatMoney(charge, "en");
    const change = (
      <Button
        variant="secondary"
        size="small"
        aria-label={`Change ${amount}`}
        onClick={() => setChosen(group)}
      >
        Change
      </Button>
    );
    return (
      <Item key={charge} buttons={change}>
        <strong>{amount}</strong>
        <Muted>{describe(group)}</Muted>
      </Item>
    );
  }

  return (
    <Panel title="Delivery charges" text="Orders that are already placed keep their charge.">
      <ItemList>{charges.map(line)}</ItemList>
      <Actions>
        <Button variant="secondary" size="small" onClick={() => setChosen([])}>
          Set a charge for some districts
        </Button>
      </Actions>
      {chosen && (
        <ChargeDialog cities={cities} group={chosen} onClose={() => setChosen(undefined)} />
      )}
    </Panel>
  );
}

function describe(group: City[]): string {
  if (group.length > MAX_NAMED) return `${group.length} districts`;
  return group.map((city) => city.name).join(", ");
}

interface ChargeDialogProps {
  cities: City[];
  /** The districts to change. With none, the dialog asks which. */
  group: City[];
  onClose(): void;
}

function ChargeDialog({ cities, group, onClose }: ChargeDialogProps): ReactElement {
  const saved = useSaved(onClose);
  const form = useAdminForm({
    schema: deliveryChargesSchema,
    defaultValues: {
      cityIds: group.map((city) => city.id),
      charge: group[0] && toTaka(group[0].deliveryCharge),
    },
    async onSubmit(body) {
      await adminCall({ method: "PUT", path: "/api/v1/admin/delivery-charges", body });
      await saved("Delivery charge saved");
    },
  });
  const { value: ids, onChange } = useController({ control: form.control, name: "cityIds" }).field;

  return (
    <FormDialog title="Delivery charge" form={form} submitLabel="Save" onClose={onClose}>
      <MoneyField form={form} name="charge" label="Charge" hint={describe(group)} />
      {group.length === 0 && (
        <PlaceChoices label="Districts" places={cities} ticked={ids} onChange={onChange} />
      )}
    </FormDialog>
  );
}
