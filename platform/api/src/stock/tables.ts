export type StockTables = Record<never, never>;
