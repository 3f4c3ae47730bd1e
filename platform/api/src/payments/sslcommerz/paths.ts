export const SSLCOMMERZ_PATHS = {
  return: "/api/v1/sslcommerz/return",
  ipn: "/api/v1/sslcommerz/ipn",
};
