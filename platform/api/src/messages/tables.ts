export type MessagesTables = Record<never, never>;
