import { ChevronLeft, ChevronRight } from "lucide-react";
import { usePage } from "poshak/shared/runtime/page-context";
import { localDigits } from "poshak/shared/text/number";
import { Fragment, type ReactElement, type ReactNode } from "react";
import { Link } from "react-router-dom";
import { useMessages } from "../messages/use-messages";
import { listAddress } from "./list-query";
import styles from "./listing.module.css";
import type { ListingData } from "./load-listing";
import type { WantedQuery } from "./use-wanted-query";

interface PagerProps {
  listing: ListingData;
  wanted: WantedQuery;
  onTurn(): void;
}

export function Pager({ listing, wanted, onTurn }: PagerProps): ReactElement | null {
  const { path, query, pageCount } = listing;
  const { listing: words } = useMessages();
  const { locale } = usePage();
  if (pageCount < 2) return null;

  const near = [1, query.page - 1, query.page, query.page + 1, pageCount];
  const pages = [...new Set(near)].filter((page) => page >= 1 && page <= pageCount);
  const link = (page: number, label: string, content: ReactNode): ReactElement => (
    <Link
      to={listAddress(path, { ...wanted.query, page })}
      data-early-query
      aria-label={label}
      aria-current={page === query.page ? "page" : undefined}
      onClick={onTurn}
    >
      {content}
    </Link>
  );

  return (
    <nav aria-label={words.pages} className={styles.pager}>
      {query.page > 1 && link(query.page - 1, words.previous, <ChevronLeft size={18} />)}
      {pages.map((page) => (
        <Fragment key={page}>
          {page > 1 && !pages.includes(page - 1) && <span aria-hidden>…</span>}
          {link(page, words.page(page), localDigits(page, locale))}
        </Fragment>
      ))}
      {query.page < pageCount && link(query.page + 1, words.next, <ChevronRight size={18} />)}
    </nav>
  );
}
