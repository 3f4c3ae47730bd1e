import type { AdminMenu, AdminSection } from "@poshak/admin-contracts/groups";
import { Checkbox } from "poshak/shared/ui/choice";
import { SelectField, TextField } from "poshak/shared/ui/field";
import { type ReactElement, useId } from "react";
import { useController, useWatch } from "react-hook-form";
import { Panel } from "../../kit/layout";
import { STATUS_NAMES } from "../product-summary";
import type { ProductFormApi } from "./form-schema";

const TAGS = ["NEW", "Hot Sale", "10% OFF"];

interface PlacementPanelsProps {
  form: ProductFormApi;
  menus: AdminMenu[];
  sections: AdminSection[];
}

export function PlacementPanels({ form, menus, sections }: PlacementPanelsProps): ReactElement {
  const { control } = form;
  const menuName = useWatch({ control, name: "menu" });
  const categories = menus.find((menu) => menu.name === menuName)?.categories ?? [];
  const { field: placed } = useController({ control, name: "sectionIds" });
  const sectionIds = placed.value ?? [];
  const listId = useId();

  function place(id: number, isIn: boolean): void {
    placed.onChange(isIn ? [...sectionIds, id] : sectionIds.filter((other) => other !== id));
  }

  return (
    <>
      <Panel title="Listing">
        <SelectField label="Status" {...form.field("status")}>
          {Object.entries(STATUS_NAMES).map(([status, label]) => (
            <option key={status} value={status}>
              {label}
            </option>
          ))}
        </SelectField>
        <SelectField label="Menu" {...form.field("menu")}>
          {menus.map(({ id, name }) => (
            <option key={id} value={name}>
              {name}
            </option>
          ))}
        </SelectField>
        <TextField
          label="Category"
          list={`${listId}-categories`}
          autoComplete="off"
          hint="Choose one, or type a new one."
          {...form.field("category")}
        />
        <Suggestions id={`${listId}-categories`} values={categories.map(({ name }) => name)} />
        <TextField
          label="Tag"
          aside="Optional"
          list={`${listId}-tags`}
          autoComplete="off"
          {...form.field("tag")}
        />
        <Suggestions id={`${listId}-tags`} values={TAGS} />
        <TextField
          label="Product SKU"
          autoComplete="off"
          hint="Made for you if left empty. Old links keep working when it changes."
          {...form.field("sku")}
        />
      </Panel>
      <Panel title="Sections">
        <div>
          {sections.map(({ id, name }) => (
            <Checkbox
              key={id}
              label={name}
              checked={sectionIds.includes(id)}
              onChange={({ target }) => place(id, target.checked)}
            />
          ))}
        </div>
      </Panel>
    </>
  );
}

function Suggestions({ id, values }: { id: string; values: string[] }): ReactElement {
  return (
    <datalist id={id}>
      {values.map((value) => (
        <option key={value} value={value} />
      ))}
    </datalist>
  );
}
