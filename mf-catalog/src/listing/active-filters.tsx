import { X } from "lucide-react";
import { toPoisha } from "poshak/shared/contracts/money";
import { usePage } from "poshak/shared/runtime/page-context";
import { formatMoney } from "poshak/shared/text/money";
import type { ReactElement } from "react";
import { Link } from "react-router-dom";
import { useMessages } from "../messages/use-messages";
import styles from "./filter-bar.module.css";
import { type ListQuery, listAddress, NO_FILTERS } from "./list-query";

interface ActiveFiltersProps {
  path: string;
  query: ListQuery;
}

export function ActiveFilters({ path, query }: ActiveFiltersProps): ReactElement | null {
  const { filters, term } = useMessages();
  const { locale } = usePage();
  const addressWith = (changes: Partial<ListQuery>): string =>
    listAddress(path, { ...query, ...changes, page: 1 });

  const names = (["size", "colour"] as const).flatMap((kind) =>
    query[kind].map((name) => ({
      label: term(name),
      to: addressWith({ [kind]: query[kind].filter((other) => other !== name) }),
    })),
  );
  const bounds = (["minPrice", "maxPrice"] as const).flatMap((bound) => {
    const taka = query[bound];
    if (taka === undefined) return [];
    const describe = bound === "minPrice" ? filters.from : filters.upTo;
    const label = describe(formatMoney(toPoisha(taka), locale));
    return [{ label, to: addressWith({ [bound]: undefined }) }];
  });
  const active = [...names, ...bounds];
  if (active.length === 0) return null;

  return (
    <div className={styles.active}>
      {active.map(({ label, to }) => (
        <Link key={to} to={to} aria-label={filters.remove(label)} className={styles.chip}>
          <span>{label}</span>
          <X size={14} />
        </Link>
      ))}
      <Link to={addressWith(NO_FILTERS)} className={styles.clear}>
        {filters.clear}
      </Link>
    </div>
  );
}
