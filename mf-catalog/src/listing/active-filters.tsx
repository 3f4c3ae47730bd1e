import { X } from "lucide-react";
import { toPoisha } from "poshak/shared/contracts/money";
import { usePage } from "poshak/shared/runtime/page-context";
import { formatMoney } from "poshak/shared/text/money";
import type { ReactElement } from "react";
import { Link } from "react-router-dom";
import { useMessages } from "../messages/use-messages";
import styles from "./filter-bar.module.css";
import { NO_FILTERS } from "./list-query";
import type { WantedQuery } from "./use-wanted-query";

export function ActiveFilters({ wanted }: { wanted: WantedQuery }): ReactElement | null {
  const { filters, term } = useMessages();
  const { locale } = usePage();
  const { query } = wanted;

  const names = (["size", "colour"] as const).flatMap((kind) =>
    query[kind].map((name) => ({
      label: term(name),
      link: wanted.link({ [kind]: query[kind].filter((other) => other !== name) }),
    })),
  );
  const bounds = (["minPrice", "maxPrice"] as const).flatMap((bound) => {
    const taka = query[bound];
    if (taka === undefined) return [];
    const describe = bound === "minPrice" ? filters.from : filters.upTo;
    const label = describe(formatMoney(toPoisha(taka), locale));
    return [{ label, link: wanted.link({ [bound]: undefined }) }];
  });
  const active = [...names, ...bounds];
  if (active.length === 0) return null;

  return (
    <div className={styles.active}>
      {active.map(({ label, link }) => (
        <Link
          key={link.to}
          {...link}
          data-early-query
          aria-label={filters.remove(label)}
          className={styles.chip}
        >
          <span>{label}</span>
          <X size={14} />
        </Link>
      ))}
      <Link {...wanted.link(NO_FILTERS)} className={styles.clear}>
        {filters.clear}
      </Link>
    </div>
  );
}
