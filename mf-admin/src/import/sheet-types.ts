/** For a file input. Phones name CSV files by several types. */
export const SHEET_TYPES = ".csv,.tsv,.txt,.xlsx,text/csv,text/comma-separated-values";
