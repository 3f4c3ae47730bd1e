import type { ProductTile } from "poshak/shared/api/catalog-model";
import { Picture } from "poshak/shared/ui/picture";
import { Price } from "poshak/shared/ui/price";
import type { ReactElement } from "react";
import { useMessages } from "../messages/use-messages";
import styles from "./search-box.module.css";

interface SuggestionListProps {
  id: string;
  suggestions: ProductTile[];
  active: ProductTile | undefined;
  onPick(tile: ProductTile): void;
}

export function SuggestionList(props: SuggestionListProps): ReactElement {
  const { id, suggestions, active, onPick } = props;
  return (
    <div
      id={id}
      role="listbox"
      aria-label={useMessages().search.suggestions}
      hidden={suggestions.length === 0}
      className={styles.suggestions}
      // The field would lose the focus and close the list before the click.
      onMouseDown={(event) => event.preventDefault()}
    >
      {suggestions.map((tile) => (
        // biome-ignore lint/a11y/useKeyWithClickEvents: the field handles the keyboard
        <div
          key={tile.id}
          id={`${id}-${tile.id}`}
          role="option"
          tabIndex={-1}
          aria-selected={tile === active}
          className={styles.suggestion}
          onClick={() => onPick(tile)}
        >
          <Picture src={tile.pictures[0]} alt="" sizes="44px" />
          <span>{tile.name}</span>
          <Price amount={tile.price} />
        </div>
      ))}
    </div>
  );
}
