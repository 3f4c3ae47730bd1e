export type CouponsTables = Record<never, never>;
