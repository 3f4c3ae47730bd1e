import type { AdminMenu } from "@poshak/admin-contracts/groups";
import { Checkbox, RadioGroup } from "poshak/shared/ui/choice";
import type { ReactElement } from "react";
import styles from "./category-choices.module.css";

interface CategoryChoicesProps {
  menus: AdminMenu[];
  chosen: number[];
  onChange(ids: number[]): void;
}

export function CategoryChoices({ menus, chosen, onChange }: CategoryChoicesProps): ReactElement {
  function box(label: string, ids: number[], key?: number): ReactElement {
    const others = chosen.filter((id) => !ids.includes(id));
    return (
      <Checkbox
        key={key}
        label={label}
        checked={ids.every((id) => chosen.includes(id))}
        onChange={({ target }) => onChange(target.checked ? [...others, ...ids] : others)}
      />
    );
  }

  const filled = menus.filter((menu) => menu.categories.length > 0);
  return (
    <>
      {filled.map(({ id, name, categories }) => (
        <RadioGroup key={id} legend={name}>
          <div className={styles.choices}>
            {categories.length > 1 &&
              box(
                "All",
                categories.map((category) => category.id),
              )}
            {categories.map((category) => box(category.name, [category.id], category.id))}
          </div>
        </RadioGroup>
      ))}
    </>
  );
}
