export type CitiesTables = Record<never, never>;
