import { createPath, type Location } from "react-router-dom";

interface EntryState {
  key: string;
  state: unknown;
}

export function newKey(): string {
  return Math.random().toString(36).slice(2);
}

export function writeEntry(how: "push" | "replace", location: Location): void {
  const entry: EntryState = { key: location.key, state: location.state };
  history[`${how}State`](entry, "", createPath(location));
}

/** The entry that the browser is on. One made outside the router is given a key first. */
export function currentEntry(): Location {
  const { pathname, search, hash } = window.location;
  const entry: Partial<EntryState> | null = history.state;
  const location = {
    pathname,
    search,
    hash,
    key: entry?.key ?? newKey(),
    state: entry?.state ?? null,
  };
  if (!entry?.key) writeEntry("replace", location);
  return location;
}
