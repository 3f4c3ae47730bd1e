import type { ProductSource } from "@poshak/admin-contracts/home";
import { SelectField } from "poshak/shared/ui/field";
import type { ReactElement } from "react";
import { FieldRow } from "../../kit/form";
import type { BlockProps } from "./block-props";
import { CountField, TitleField } from "./small-fields";

const GROUPS = [
  ["section", "Sections"],
  ["category", "Categories"],
  ["sale", "Sales"],
] as const;

const keyOf = (source: ProductSource): string =>
  source.kind === "newest" ? "newest" : `${source.kind} ${source.id}`;

export function ProductsFields(props: BlockProps<"products">): ReactElement {
  const { blocks, block, sources } = props;
  const choices: ProductSource[] = [
    { kind: "newest" },
    ...GROUPS.flatMap(([kind]) => sources[kind].map(({ id }) => ({ kind, id }))),
  ];
  const find = (key: string): ProductSource | undefined =>
    choices.find((one) => keyOf(one) === key);
  const chosen = keyOf(block.source);
  return (
    <>
      <FieldRow>
        <SelectField
          label="Products from"
          value={chosen}
          onChange={({ target }) =>
            blocks.change(block, ({ source }) => ({ source: find(target.value) ?? source }))
          }
        >
          {!find(chosen) && <option value={chosen}>{`A deleted ${block.source.kind}`}</option>}
          <option value="newest">The newest</option>
          {GROUPS.filter(([kind]) => sources[kind].length > 0).map(([kind, label]) => (
            <optgroup key={kind} label={label}>
              {sources[kind].map(({ id, name }) => (
                <option key={id} value={keyOf({ kind, id })}>
                  {name}
                </option>
              ))}
            </optgroup>
          ))}
        </SelectField>
        <CountField {...props} />
      </FieldRow>
      <TitleField {...props} />
    </>
  );
}
