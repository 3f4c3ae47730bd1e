import type { Area, BookedParcel } from "@poshak/admin-contracts/dispatch";
import { type Fetched, useFetched } from "poshak/shared/hooks/use-fetched";
import { Button } from "poshak/shared/ui/button";
import { Dialog } from "poshak/shared/ui/dialog";
import { SelectField } from "poshak/shared/ui/field";
import { type ReactElement, useState } from "react";
import { failureMessage } from "../kit/admin-call";
import { Stack } from "../kit/layout";
import { fetchAreas } from "./calls";
import type { Booker } from "./use-booking";

interface AreaDialogProps {
  parcel: BookedParcel;
  booker: Booker;
  onClose(): void;
}

/** Books a parcel again, with the courier's own names for where it goes. */
export function AreaDialog({ parcel, booker, onClose }: AreaDialogProps): ReactElement {
  const { courier, courierName } = parcel.booking;
  const [chosenCity, setCity] = useState<string>();
  const [zone, setZone] = useState("");
  const cities = useFetched(courier, (id) => fetchAreas(id));
  const city = chosenCity ?? cities.value?.find(({ name }) => name === parcel.city)?.id ?? "";
  const zones = useFetched(city || undefined, (id) => fetchAreas(courier, id), { remember: true });
  const failed = [cities, zones].find((areas) => areas.failed);

  function chooseCity(id: string): void {
    setCity(id);
    setZone("");
  }
  return (
    <Dialog title={`Where does ${parcel.number} go?`} closeLabel="Close" onClose={onClose}>
      <Stack>
        <p>{parcel.address}</p>
        <AreaField label="City" areas={cities} value={city} onChoose={chooseCity} />
        <AreaField label="Zone" areas={zones} value={zone} onChoose={setZone} />
        {failed && (
          <Button variant="secondary" busy={failed.loading} onClick={failed.refetch}>
            Try again
          </Button>
        )}
        <Button
          busy={booker.busy}
          disabled={!zone}
          onClick={async () =>
            (await booker.book(courier, [{ ...parcel, area: { city, zone } }])) && onClose()
          }
        >
          {`Book with ${courierName}`}
        </Button>
      </Stack>
    </Dialog>
  );
}

function AreaField(props: {
  label: string;
  areas: Fetched<Area[]>;
  value: string;
  onChoose(id: string): void;
}): ReactElement {
  const { label, areas, value, onChoose } = props;
  const sorted = [...(areas.value ?? [])].sort((one, other) => one.name.localeCompare(other.name));
  return (
    <SelectField
      label={label}
      value={value}
      disabled={!areas.value}
      error={areas.failed ? failureMessage(areas.error) : undefined}
      onChange={({ target }) => onChoose(target.value)}
    >
      <option value="">{areas.loading ? "Loading…" : "Choose"}</option>
      {sorted.map(({ id, name }) => (
        <option key={id} value={id}>
          {name}
        </option>
      ))}
    </SelectField>
  );
}
