export type ShopTables = Record<never, never>;
