import type { Facets, FacetValue } from "poshak/shared/api/catalog-model";
import { usePage } from "poshak/shared/runtime/page-context";
import { formatNumber } from "poshak/shared/text/number";
import { TextField } from "poshak/shared/ui/field";
import type { ReactElement } from "react";
import pickers from "../buying/pickers.module.css";
import { useMessages } from "../messages/use-messages";
import styles from "./filter-bar.module.css";
import type { ListQuery } from "./list-query";
import type { WantedQuery } from "./use-wanted-query";

interface NameFilterProps {
  kind: "size" | "colour";
  values: FacetValue[];
  wanted: WantedQuery;
}

const isSame = (a: string, b: string): boolean => a.toLowerCase() === b.toLowerCase();

export function NameFilter({ kind, values, wanted }: NameFilterProps): ReactElement | null {
  const { filters, term } = useMessages();
  const { locale } = usePage();
  const chosen = wanted.query[kind];
  // A chosen value stays on offer when nothing has it, so that it can be unticked.
  const emptied = chosen.filter((name) => !values.some((value) => isSame(value.name, name)));
  const offered = [...values, ...emptied.map((name) => ({ name, count: 0 }))];
  if (offered.length === 0) return null;

  function toggle(name: string, isOn: boolean): void {
    const others = chosen.filter((other) => !isSame(other, name));
    wanted.change({ [kind]: isOn ? [...others, name] : others });
  }

  return (
    <fieldset>
      <legend className={`${pickers.legend} ${pickers.label}`}>{filters[kind]}</legend>
      <div className={pickers.options}>
        {offered.map(({ name, count }) => (
          <label key={name} className={pickers.option}>
            <input
              type="checkbox"
              name={kind}
              value={name}
              checked={chosen.some((other) => isSame(other, name))}
              onChange={({ target }) => toggle(name, target.checked)}
            />
            <span className={pickers.box}>
              <span>{term(name)}</span>{" "}
              <span className={styles.count}>{`(${formatNumber(count, locale)})`}</span>
            </span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}

interface PriceFilterProps {
  range: Facets["price"];
  query: ListQuery;
}

export function PriceFilter({ range, query }: PriceFilterProps): ReactElement {
  const { filters } = useMessages();
  const { locale } = usePage();
  const hints = { minPrice: range?.min, maxPrice: range?.max };
  return (
    <fieldset>
      <legend className={`${pickers.legend} ${pickers.label}`}>{filters.price}</legend>
      <div className={styles.prices}>
        {(["minPrice", "maxPrice"] as const).map((name) => (
          <TextField
            key={`${name}=${query[name]}`}
            name={name}
            label={filters[name]}
            inputMode="numeric"
            autoComplete="off"
            maxLength={9}
            defaultValue={query[name]}
            placeholder={formatNumber(hints[name] ?? 0, locale)}
          />
        ))}
      </div>
    </fieldset>
  );
}
