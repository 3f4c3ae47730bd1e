import { Search } from "lucide-react";
import type { ProductTile } from "poshak/shared/api/catalog-model";
import { MAX_SEARCH_LENGTH } from "poshak/shared/contracts/product-list";
import { variantPath } from "poshak/shared/contracts/variant-path";
import { usePage } from "poshak/shared/runtime/page-context";
import { Button } from "poshak/shared/ui/button";
import {
  type KeyboardEvent,
  type ReactElement,
  type SyntheticEvent,
  useEffect,
  useId,
  useRef,
  useState,
} from "react";
import { useHref, useNavigate } from "react-router-dom";
import { useMessages } from "../messages/use-messages";
import styles from "./search-box.module.css";
import { SuggestionList } from "./suggestion-list";
import { useSuggestions } from "./use-suggestions";

const ARROW_STEPS: Record<string, number> = { ArrowDown: 1, ArrowUp: -1 };

/** A combobox: the focus stays in the field, and the arrow keys move through the suggestions. */
export function SearchBox({ searched }: { searched: string }): ReactElement {
  const { search } = useMessages();
  const { shop } = usePage();
  const navigate = useNavigate();
  const listId = useId();
  const field = useRef<HTMLInputElement>(null);
  const [text, setText] = useState(searched);
  const [shownFor, setShownFor] = useState(searched);
  const [isSuggesting, setSuggesting] = useState(false);
  const [activeId, setActiveId] = useState<number>();
  const found = useSuggestions(isSuggesting ? text : "");
  const suggestions = isSuggesting ? found : [];
  const active = suggestions.find(({ id }) => id === activeId);

  // Back and Forward bring their own text, unless more has been typed since.
  if (shownFor !== searched) {
    setShownFor(searched);
    if (!isSuggesting) setText(searched);
  }
  useEffect(() => {
    if (searched === "") field.current?.focus({ preventScroll: true });
  }, [searched]);

  function suggest(isOn: boolean): void {
    setSuggesting(isOn);
    setActiveId(undefined);
  }

  function open(tile: ProductTile): void {
    suggest(false);
    navigate(variantPath(tile.path, tile));
  }

  function submit(event: SyntheticEvent): void {
    event.preventDefault();
    suggest(false);
    if (active) open(active);
    else if (text.trim()) navigate(`/search?${new URLSearchParams({ q: text.trim() })}`);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const step = ARROW_STEPS[event.key];
    // A Bangla keyboard uses these keys for its own list of words.
    if (event.nativeEvent.isComposing) return;
    if (event.key === "Escape" && suggestions.length > 0) suggest(false);
    else if (step) {
      const stops = [undefined, ...suggestions];
      setSuggesting(true);
      setActiveId(stops[(stops.indexOf(active) + step + stops.length) % stops.length]?.id);
    } else return;
    event.preventDefault();
  }

  return (
    // biome-ignore lint/a11y/useSemanticElements: the search element is newer than our oldest browser
    <form role="search" action={useHref("/search")} onSubmit={submit} className={styles.form}>
      <Search size={20} className={styles.icon} />
      <input
        ref={field}
        type="search"
        name="q"
        role="combobox"
        aria-label={search.field}
        aria-autocomplete="list"
        aria-expanded={suggestions.length > 0}
        aria-controls={listId}
        aria-activedescendant={active && `${listId}-${active.id}`}
        autoComplete="off"
        enterKeyHint="search"
        maxLength={MAX_SEARCH_LENGTH}
        placeholder={shop.menus && !shop.demo ? search.placeholder : search.demoPlaceholder}
        className={styles.field}
        value={text}
        onChange={({ target }) => {
          setText(target.value);
          suggest(true);
        }}
        onKeyDown={onKeyDown}
        onBlur={() => suggest(false)}
      />
      <Button type="submit">{search.title}</Button>
      <SuggestionList id={listId} suggestions={suggestions} active={active} onPick={open} />
    </form>
  );
}
