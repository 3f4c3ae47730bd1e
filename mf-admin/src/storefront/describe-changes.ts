import type { DocumentChange } from "@poshak/admin-contracts/documents";

const NAMED = 6;

/** "Home page, Look, Size guide (removed)". */
export function describeChanges(changes: DocumentChange[]): string {
  const names = changes
    .slice(0, NAMED)
    .map(({ label, kind }) => (kind === "removed" ? `${label} (removed)` : label))
    .join(", ");
  return changes.length > NAMED ? `${names} and ${changes.length - NAMED} more` : names;
}
