/**
 * Orders and the stock ledger may name a demo product, so removing the demo cannot delete it. It
 * is archived in the category with this name, which the back office never shows.
 */
export const REMOVED_DEMO = "Removed demo data";
