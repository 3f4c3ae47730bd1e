import type { KeptStep } from "@poshak/admin-contracts/opening";

export type NoteName =
  | "first-check"
  | "backup"
  | "no-backup-reminder"
  | "untrusted-proxy"
  | "test-order"
  | "ready-to-open"
  | `kept-${KeptStep}`;

export interface UpkeepTables {
  /** When each of a few things last happened. */
  upkeepNotes: { name: NoteName; text: string; at: number };
}
