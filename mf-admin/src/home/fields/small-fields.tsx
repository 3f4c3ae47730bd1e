import { HOME_LIMITS } from "@poshak/admin-contracts/home";
import { SelectField } from "poshak/shared/ui/field";
import type { ReactElement } from "react";
import { OwnerTextField } from "../../kit/owner-text-field";
import type { BlockProps } from "./block-props";

export function TitleField({ form, index }: BlockProps): ReactElement {
  const hint = "Empty means a standard one.";
  return <OwnerTextField form={form} name={`blocks.${index}.title`} label="Heading" hint={hint} />;
}

export function WordsField({ form, index, rows }: BlockProps & { rows: number }): ReactElement {
  return <OwnerTextField form={form} name={`blocks.${index}.text`} label="Text" rows={rows} />;
}

export function CountField({ blocks, block }: BlockProps<"products" | "reviews">): ReactElement {
  const counts = Array.from({ length: HOME_LIMITS[block.kind] }, (_, index) => index + 1);
  return (
    <SelectField
      label="How many at most"
      value={block.count}
      onChange={({ target }) => blocks.change(block, () => ({ count: Number(target.value) }))}
    >
      {counts.map((count) => (
        <option key={count}>{count}</option>
      ))}
    </SelectField>
  );
}
