import type { Product } from "poshak/shared/api/catalog-model";
import { usePage } from "poshak/shared/runtime/page-context";
import { localDigits } from "poshak/shared/text/number";
import { Button } from "poshak/shared/ui/button";
import { SelectField, TextField } from "poshak/shared/ui/field";
import { type FormEvent, type ReactElement, useState } from "react";
import { Options } from "../product/options";
import styles from "../product/size-help-dialogs.module.css";
import { advise, usualSize } from "./advise";
import { NO_PROFILE, type Profile, profileStore, usualKey } from "./profile";
import type { FitChart } from "./rules/read-chart";
import type { Dimension } from "./rules/read-heading";
import { inUnit, readTyped } from "./rules/read-typed";
import { useWords } from "./words";

type Texts = Partial<Record<Dimension, string>>;

interface MeasureFormProps {
  product: Product;
  chart: FitChart;
  profile: Profile;
  onSaved(): void;
}

/** Its fields have no names, so that no way of submitting it can put a figure in a request. */
export function MeasureForm({ product, chart, profile, onSaved }: MeasureFormProps): ReactElement {
  const t = useWords();
  const { locale } = usePage();
  const { wearer } = chart;
  const [unit, setUnit] = useState(profile.unit ?? chart.unit);
  const [usual, setUsual] = useState(usualSize(product, chart, profile) ?? "");
  const [typed, setTyped] = useState<Texts>({});
  const [errors, setErrors] = useState<Texts>({});
  const asked = chart.columns.map(({ dimension }) => dimension);

  /** A stored figure follows the unit until it is typed over. */
  function textOf(dimension: Dimension): string {
    const stored = profile[wearer][dimension];
    const figure = stored && inUnit(stored, dimension === "age" ? "in" : unit);
    return typed[dimension] ?? localDigits(figure ?? "", locale);
  }

  function save(event: FormEvent<HTMLFormElement>): void {
    event.preventDefault();
    const latest = profileStore.get() ?? NO_PROFILE;
    const body = { ...latest[wearer] };
    const found: Texts = {};
    for (const dimension of asked) {
      const text = typed[dimension]?.trim();
      if (text === undefined) continue;
      body[dimension] = readTyped(text, dimension, { unit, wearer });
      if (text && body[dimension] === undefined) {
        found[dimension] = dimension === "age" ? t.badAge : t.badLength(t.unitNames[unit]);
      }
    }
    const next: Profile = {
      ...latest,
      unit,
      [wearer]: body,
      ...(wearer === "child" && { childMeasuredAt: Date.now() }),
      usual: { ...latest.usual, [usualKey(product.menu, chart)]: usual },
    };
    if (Object.keys(found).length === 0 && !advise(product, chart, next)) {
      found[chart.columns[0].dimension] = t.needed[wearer];
    }
    setErrors(found);
    const wrong = asked.findIndex((dimension) => found[dimension]);
    if (wrong >= 0) {
      event.currentTarget.querySelectorAll<HTMLElement>("input[type=text]")[wrong]?.focus();
      return;
    }
    profileStore.update(() => next);
    onSaved();
  }

  return (
    <form method="post" noValidate onSubmit={save} className={styles.stack}>
      <p className={styles.small}>{t.lead[wearer]}</p>
      {asked[0] !== "age" && (
        <Options
          legend={t.unit}
          name="unit"
          values={["in", "cm"] as const}
          chosen={unit}
          labelOf={(one) => t.unitNames[one]}
          onChoose={(one) => setUnit(one)}
        />
      )}
      <div className={styles.pair}>
        {asked.map((dimension, place) => (
          <TextField
            key={dimension}
            type="text"
            label={t.dimensions[dimension]}
            aside={wearer === "adult" && place > 0 ? t.optional : undefined}
            hint={t.hints[dimension]}
            error={errors[dimension]}
            // A number pad cannot type 5'6" or "9 months".
            inputMode={dimension === "age" || dimension === "height" ? "text" : "decimal"}
            autoComplete="off"
            maxLength={20}
            value={textOf(dimension)}
            onChange={({ target }) => setTyped({ ...typed, [dimension]: target.value })}
          />
        ))}
      </div>
      {wearer === "adult" && (
        <SelectField
          label={t.usual}
          value={usual}
          onChange={({ target }) => setUsual(target.value)}
        >
          <option value="">{t.noUsual}</option>
          {chart.sizes.map((size) => (
            <option key={size}>{size}</option>
          ))}
        </SelectField>
      )}
      <Button type="submit" block>
        {t.submit}
      </Button>
    </form>
  );
}
