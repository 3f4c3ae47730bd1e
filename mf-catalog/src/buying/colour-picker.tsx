import clsx from "clsx";
import type { ProductColour } from "poshak/shared/api/catalog-model";
import { earlyChoice } from "poshak/shared/page/early";
import { Picture } from "poshak/shared/ui/picture";
import { type ReactElement, useId } from "react";
import { useMessages } from "../messages/use-messages";
import { sizeIdsOf } from "./early-add";
import styles from "./pickers.module.css";

/** The API's name for the colour of a product that offers no choice of one. */
const NO_COLOUR = "Standard";

const hasStock = ({ sizes }: ProductColour): boolean => sizes.some(({ stock }) => stock > 0);

interface ColourPickerProps {
  colours: ProductColour[];
  chosen: ProductColour | undefined;
  /** The id of a form that takes a `colour`. */
  form?: string | undefined;
  onChoose(colour: ProductColour): void;
}

export function ColourPicker(props: ColourPickerProps): ReactElement | null {
  const { colours, chosen, form, onChoose } = props;
  const { buying, term } = useMessages();
  const group = useId();
  if (!chosen || (colours.length === 1 && ["", NO_COLOUR].includes(chosen.name))) return null;

  return (
    <fieldset>
      <legend className={styles.legend}>
        <span className={styles.label}>{buying.colour}</span>
        <span className={styles.note}>{term(chosen.name)}</span>
      </legend>
      <div className={styles.options}>
        {colours.map((colour) => (
          <label key={colour.id} className={styles.option} title={term(colour.name)}>
            <input
              type="radio"
              name={form ? "colour" : group}
              form={form}
              value={colour.name}
              aria-label={term(colour.name) || buying.colour}
              checked={colour.id === chosen.id}
              onChange={() => onChoose(colour)}
              {...earlyChoice({
                variantId: colour.id,
                colourId: colour.id,
                color: colour.name,
                imageUrl: colour.pictures[0],
                sizeIds: sizeIdsOf(colour),
              })}
            />
            {colour.pictures[0] ? (
              <span className={clsx(styles.swatch, !hasStock(colour) && styles.faded)}>
                <Picture src={colour.pictures[0]} alt="" sizes="56px" />
              </span>
            ) : (
              <span className={styles.box}>{term(colour.name)}</span>
            )}
          </label>
        ))}
      </div>
    </fieldset>
  );
}
