import { type MouseEvent, useState } from "react";
import { useNavigate } from "react-router-dom";
import { type ListQuery, listAddress } from "./list-query";

export interface WantedQuery {
  path: string;
  query: ListQuery;
  /** Leads to the first page of the changed list. */
  change(changes: Partial<ListQuery>): void;
  /** Props for a link to the same, which a later choice builds on. */
  link(changes: Partial<ListQuery>): { to: string; onClick(event: MouseEvent): void };
}

/** Controls show a change at once, and build on it, while its products are still on their way. */
export function useWantedQuery(path: string, loaded: ListQuery): WantedQuery {
  const navigate = useNavigate();
  const [pending, setPending] = useState<{ over: ListQuery; query: ListQuery }>();
  if (pending && pending.over !== loaded) setPending(undefined);
  const query = pending?.over === loaded ? pending.query : loaded;
  const changed = (changes: Partial<ListQuery>): ListQuery => ({ ...query, page: 1, ...changes });

  return {
    path,
    query,
    change(changes) {
      const address = listAddress(path, changed(changes));
      setPending({ over: loaded, query: changed(changes) });
      navigate(address, { replace: address === listAddress(path, loaded) });
    },
    link: (changes) => ({
      to: listAddress(path, changed(changes)),
      onClick({ ctrlKey, metaKey, shiftKey, altKey }) {
        const opensElsewhere = ctrlKey || metaKey || shiftKey || altKey;
        if (!opensElsewhere) setPending({ over: loaded, query: changed(changes) });
      },
    }),
  };
}
