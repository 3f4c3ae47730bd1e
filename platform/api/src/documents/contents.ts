import { type DocumentChange, UNWRITTEN } from "@poshak/admin-contracts/documents";
import { fingerprintOf } from "../kernel/once";

export interface Entry {
  revision: string;
  label: string;
}

/** The documents of one edition, by name. */
export type Contents = ReadonlyMap<string, Entry>;

export function parseContents(json: string): Contents {
  return new Map(Object.entries<Entry>(JSON.parse(json)));
}

export function contentsJson(contents: Contents): string {
  return JSON.stringify(Object.fromEntries(contents));
}

export function revisionOf(contents: Contents, name: string): string {
  return contents.get(name)?.revision ?? UNWRITTEN;
}

export function wholeRevision(contents: Contents): string {
  return fingerprintOf(
    [...contents.keys()].sort().map((name) => [name, revisionOf(contents, name)]),
  );
}

export function withEntry(contents: Contents, name: string, entry: Entry | undefined): Contents {
  const next = new Map(contents);
  if (entry) next.set(name, entry);
  else next.delete(name);
  return next;
}

export function changesBetween(before: Contents, after: Contents): DocumentChange[] {
  return [...new Map([...before, ...after])]
    .filter(([name]) => revisionOf(before, name) !== revisionOf(after, name))
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([name, { label }]) => {
      if (!before.has(name)) return { name, label, kind: "added" };
      return { name, label, kind: after.has(name) ? "changed" : "removed" };
    });
}
