import { THANA_CHARGES, thanaChargeSchema } from "@poshak/admin-contracts/delivery-charges";
import { isDhaka } from "poshak/internal/contracts/delivery-charge";
import { thanasSchema } from "poshak/internal/contracts/thanas";
import type { City } from "poshak/shared/api/cities";
import { type Poisha, toTaka } from "poshak/shared/contracts/money";
import { useFetched } from "poshak/shared/hooks/use-fetched";
import { formatMoney } from "poshak/shared/text/money";
import { Button } from "poshak/shared/ui/button";
import { SelectField } from "poshak/shared/ui/field";
import type { ReactElement } from "react";
import { useController } from "react-hook-form";
import { adminCall } from "../kit/admin-call";
import { MoneyField } from "../kit/fields";
import { FormDialog } from "../kit/form";
import { useSaved } from "../kit/use-action";
import { useAdminForm } from "../kit/use-admin-form";
import { PlaceChoices } from "./place-choices";

export interface ThanaGroup {
  city: City;
  /** Their English names. */
  thanas: string[];
  charge: Poisha;
}

interface ThanaChargeDialogProps {
  cities: City[];
  /** The thanas to change. With none, the dialog asks which. */
  group: ThanaGroup | undefined;
  onClose(): void;
}

export function ThanaChargeDialog(props: ThanaChargeDialogProps): ReactElement {
  const { cities, group, onClose } = props;
  const saved = useSaved(onClose);
  const form = useAdminForm({
    schema: thanaChargeSchema,
    defaultValues: {
      cityId: (group?.city ?? cities.find(({ name }) => isDhaka(name)))?.id,
      thanas: group?.thanas ?? [],
      charge: group && toTaka(group.charge),
    },
    async onSubmit(body) {
      await adminCall({ method: "PUT", path: THANA_CHARGES, body });
      await saved("Delivery charge saved");
    },
  });
  const { value: ticked, onChange } = useController({
    control: form.control,
    name: "thanas",
  }).field;
  const cityId = form.watch("cityId");
  const city = cities.find(({ id }) => id === cityId);
  const usual = city && `${city.name} costs ${formatMoney(city.deliveryCharge, "en")}.`;

  return (
    <FormDialog title="Delivery charge" form={form} submitLabel="Save" onClose={onClose}>
      <MoneyField
        form={form}
        name="charge"
        label="Charge"
        hint={group?.thanas.join(", ") ?? usual}
      />
      {!group && (
        <>
          <SelectField
            label="District"
            {...form.field("cityId", { valueAsNumber: true, onChange: () => onChange([]) })}
          >
            {cities.map(({ id, name }) => (
              <option key={id} value={id}>
                {name}
              </option>
            ))}
          </SelectField>
          <ThanaChoices key={cityId} cityId={cityId} ticked={ticked} onChange={onChange} />
        </>
      )}
    </FormDialog>
  );
}

interface ThanaChoicesProps {
  cityId: number;
  ticked: string[];
  onChange(ticked: string[]): void;
}

function ThanaChoices({ cityId, ticked, onChange }: ThanaChoicesProps): ReactElement {
  const { value, failed, loading, refetch } = useFetched(cityId, () =>
    adminCall({ path: "/api/v1/admin/thanas", query: { cityId } }, thanasSchema),
  );
  if (failed) {
    return (
      <Button variant="secondary" busy={loading} onClick={refetch}>
        The thanas did not load. Retry
      </Button>
    );
  }
  return (
    <PlaceChoices
      label="Thanas and upazilas"
      places={value?.map(({ en }) => ({ id: en, name: en }))}
      ticked={ticked}
      onChange={onChange}
    />
  );
}
