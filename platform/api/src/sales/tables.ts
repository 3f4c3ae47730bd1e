export type SalesTables = Record<never, never>;
