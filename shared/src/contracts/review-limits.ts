export const STARS = [1, 2, 3, 4, 5] as const;

/** The most characters that a review may hold. */
export const REVIEW_LIMITS = { name: 40, text: 2000 } as const;

export const REVIEWS_PER_PAGE = { product: 6, backOffice: 20 } as const;
