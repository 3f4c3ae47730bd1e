/** The query parameter that holds the page of a product's reviews. */
export const REVIEWS_PARAMETER = "reviews";
