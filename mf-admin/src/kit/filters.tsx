import { Search } from "lucide-react";
import { SelectField, TextField } from "poshak/shared/ui/field";
import { IconButton } from "poshak/shared/ui/icon-button";
import { type ReactElement, type ReactNode, useEffect, useRef } from "react";
import { Link, useNavigate, useSearchParams } from "react-router-dom";
import styles from "./filters.module.css";

interface FilterProps {
  label: string;
  /** The query parameter that holds the choice. An empty value leaves it out. */
  name: string;
  options: { value: string; label: string; count?: number }[];
}

/** A query parameter, and the address with another value for it, back on the first page. */
export function useFilter(name: string): { value: string; linkTo(value: string): string } {
  const [query] = useSearchParams();
  function linkTo(value: string): string {
    const next = new URLSearchParams(query);
    next.delete("page");
    if (value) next.set(name, value);
    else next.delete(name);
    return `?${next}`;
  }
  return { value: query.get(name) ?? "", linkTo };
}

/** Lays out a `SearchBox` and some `FilterSelect`s above a table. */
export function Filters({ children }: { children: ReactNode }): ReactElement {
  return <div className={styles.filters}>{children}</div>;
}

/** Sets `?q=`. */
export function SearchBox({
  label,
  longest = 100,
}: {
  label: string;
  longest?: number;
}): ReactElement {
  const { value, linkTo } = useFilter("q");
  const navigate = useNavigate();
  return (
    // biome-ignore lint/a11y/useSemanticElements: the oldest supported browsers have no <search>
    <form
      role="search"
      className={styles.search}
      onSubmit={(event) => {
        event.preventDefault();
        navigate(linkTo(String(new FormData(event.currentTarget).get("q")).trim()));
      }}
    >
      <TextField
        key={value}
        name="q"
        type="search"
        label={label}
        hideLabel
        placeholder={label}
        defaultValue={value}
        maxLength={longest}
      />
      <IconButton type="submit" label="Search" className={styles.go}>
        <Search size={20} />
      </IconButton>
    </form>
  );
}

export function FilterSelect({ label, name, options }: FilterProps): ReactElement {
  const { value, linkTo } = useFilter(name);
  const navigate = useNavigate();
  return (
    <SelectField
      label={label}
      hideLabel
      className={styles.select}
      value={value}
      onChange={({ target }) => navigate(linkTo(target.value))}
    >
      {options.map((option) => (
        <option key={option.value} value={option.value}>
          {option.label}
        </option>
      ))}
    </SelectField>
  );
}

export function FilterTabs({ label, name, options }: FilterProps): ReactElement {
  const { value, linkTo } = useFilter(name);
  const nav = useRef<HTMLElement>(null);
  const at = options.findIndex((option) => option.value === value);
  // On a phone, the chosen tab may lie beyond the edge. `scrollIntoView` would move the page too.
  useEffect(() => {
    const [row, tab] = [nav.current, nav.current?.children[at]];
    if (!row || !tab) return;
    const [outer, inner] = [row.getBoundingClientRect(), tab.getBoundingClientRect()];
    row.scrollLeft += inner.left + inner.width / 2 - (outer.left + outer.width / 2);
  }, [at]);
  return (
    <nav ref={nav} aria-label={label} className={styles.tabs}>
      {options.map((option) => (
        <Link
          key={option.value}
          to={linkTo(option.value)}
          aria-current={option.value === value || undefined}
        >
          <span>{option.label}</span>
          {option.count !== undefined && <span className={styles.count}>{option.count}</span>}
        </Link>
      ))}
    </nav>
  );
}
