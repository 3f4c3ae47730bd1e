import { formatNumber } from "poshak/shared/text/number";
import { LinkButton } from "poshak/shared/ui/button";
import type { ReactElement } from "react";
import { useSearchParams } from "react-router-dom";
import { pageNumber } from "./admin-loader";
import styles from "./data-table.module.css";

export interface Paging {
  total: number;
  pageSize: number;
}

/** Links to the `?page=` before and after. Nothing, when one page holds everything. */
export function Pager({ total, pageSize }: Paging): ReactElement | null {
  const [query] = useSearchParams();
  const page = pageNumber(query);
  const lastPage = Math.max(1, Math.ceil(total / pageSize));
  if (page === 1 && lastPage === 1) return null;

  function step(label: string, to: number): ReactElement {
    const next = new URLSearchParams(query);
    next.set("page", String(to));
    return (
      <LinkButton variant="secondary" size="small" to={`?${next}`} onClick={() => scrollTo(0, 0)}>
        {label}
      </LinkButton>
    );
  }
  const [first, last, all] = [
    (page - 1) * pageSize + 1,
    Math.min(page * pageSize, total),
    total,
  ].map((count) => formatNumber(count, "en"));
  return (
    <nav aria-label="Pages" className={styles.pager}>
      <span role="status">{page <= lastPage && `${first}–${last} of ${all}`}</span>
      {page > 1 && step("Previous", Math.min(page - 1, lastPage))}
      {page < lastPage && step("Next", page + 1)}
    </nav>
  );
}
