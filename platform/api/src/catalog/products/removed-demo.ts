/**
 * A demo product that an order or an export names cannot be deleted with the rest of the demo. It is
 * archived in the category with this name, which the back office never shows.
 */
export const REMOVED_DEMO = "Removed demo data";
