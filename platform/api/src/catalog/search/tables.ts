export interface SearchTables {
  /** One row. `groups` is JSON, and null until the owner replaces the built-in list. */
  synonyms: { version: number; groups: string | null };
}
