export type ReviewsTables = Record<never, never>;
