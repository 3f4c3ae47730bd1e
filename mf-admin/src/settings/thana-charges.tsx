import { THANA_CHARGES } from "@poshak/admin-contracts/delivery-charges";
import type { City } from "poshak/shared/api/cities";
import { formatMoney } from "poshak/shared/text/money";
import { Button } from "poshak/shared/ui/button";
import { type ReactElement, useState } from "react";
import { adminCall } from "../kit/admin-call";
import { ConfirmButton } from "../kit/confirm";
import { Item, ItemList } from "../kit/item-list";
import { Actions, Muted, Panel } from "../kit/layout";
import { ThanaChargeDialog, type ThanaGroup } from "./thana-charge-dialog";

/** The thanas of one district that cost the same are shown, and changed, together. */
export function ThanaCharges({ cities }: { cities: City[] }): ReactElement {
  const [editing, setEditing] = useState<ThanaGroup | "new">();
  const groups = cities.flatMap(groupsOf);

  function line(group: ThanaGroup): ReactElement {
    const { city, thanas, charge } = group;
    const names = thanas.join(", ");
    const body = { cityId: city.id, thanas, charge: null };
    const buttons = (
      <Actions>
        <Button
          variant="secondary"
          size="small"
          aria-label={`Change ${names}`}
          onClick={() => setEditing(group)}
        >
          Change
        </Button>
        <ConfirmButton
          title="Remove this charge?"
          text={`${names} will cost ${formatMoney(city.deliveryCharge, "en")}, as ${city.name} does.`}
          confirmLabel="Remove"
          doneMessage="Delivery charge removed"
          onConfirm={() => adminCall({ method: "PUT", path: THANA_CHARGES, body })}
        >
          Remove
        </ConfirmButton>
      </Actions>
    );
    return (
      <Item key={`${city.id}:${charge}`} buttons={buttons}>
        <strong>{formatMoney(charge, "en")}</strong>
        <Muted>{`${city.name}: ${names}`}</Muted>
      </Item>
    );
  }

  return (
    <Panel
      title="Thanas and upazilas"
      text="One with a charge of its own does not cost what its district does."
    >
      {groups.length > 0 && <ItemList>{groups.map(line)}</ItemList>}
      <Actions>
        <Button variant="secondary" size="small" onClick={() => setEditing("new")}>
          Set a charge for some thanas
        </Button>
      </Actions>
      {editing && (
        <ThanaChargeDialog
          cities={cities}
          group={editing === "new" ? undefined : editing}
          onClose={() => setEditing(undefined)}
        />
      )}
    </Panel>
  );
}

function groupsOf(city: City): ThanaGroup[] {
  const { thanas = [] } = city;
  const charges = new Set(thanas.flatMap(({ charge }) => charge ?? []));
  return [...charges]
    .sort((a, b) => a - b)
    .map((charge) => ({
      city,
      charge,
      thanas: thanas.filter((thana) => thana.charge === charge).map(({ en }) => en),
    }));
}
