import { Checkbox } from "poshak/shared/ui/choice";
import type { ReactElement } from "react";
import styles from "./place-choices.module.css";

interface PlaceChoicesProps<Id> {
  label: string;
  /** Undefined while they load. */
  places: { id: Id; name: string }[] | undefined;
  ticked: Id[];
  onChange(ticked: Id[]): void;
}

/** Districts or thanas, of which any number can be ticked. */
export function PlaceChoices<Id extends number | string>({
  label,
  places,
  ticked,
  onChange,
}: PlaceChoicesProps<Id>): ReactElement {
  return (
    <fieldset aria-label={label} aria-busy={!places} className={styles.places}>
      {places?.map(({ id, name }) => (
        <Checkbox
          key={id}
          label={name}
          checked={ticked.includes(id)}
          onChange={({ target }) =>
            onChange(target.checked ? [...ticked, id] : ticked.filter((other) => other !== id))
          }
        />
      ))}
    </fieldset>
  );
}
