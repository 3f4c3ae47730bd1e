/** The advert that last brought this browser, as a query string. It goes with an order. */
export const LANDING_COOKIE = "poshak_landing";
export const LANDING_SECONDS = 7 * 86_400;
