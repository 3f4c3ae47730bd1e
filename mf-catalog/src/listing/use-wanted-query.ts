import { useState } from "react";
import { useNavigate } from "react-router-dom";
import { type ListQuery, listAddress } from "./list-query";

export interface WantedQuery {
  query: ListQuery;
  /** Leads to the first page of the changed list. */
  change(changes: Partial<ListQuery>): void;
}

/** Controls show a change at once, and build on it, while its products are still on their way. */
export function useWantedQuery(path: string, loaded: ListQuery): WantedQuery {
  const navigate = useNavigate();
  const [pending, setPending] = useState<{ over: ListQuery; query: ListQuery }>();
  if (pending && pending.over !== loaded) setPending(undefined);
  const query = pending?.over === loaded ? pending.query : loaded;

  function change(changes: Partial<ListQuery>): void {
    const next = { ...query, ...changes, page: 1 };
    setPending({ over: loaded, query: next });
    navigate(listAddress(path, next));
  }
  return { query, change };
}
