/** The most that one order may hold. Text is counted in characters. */
export const ORDER_LIMITS = {
  lines: 50,
  quantity: 999,
  name: 100,
  email: 254,
  phone: 40,
  /** Both address lines together. */
  address: 500,
  thana: 60,
  postcode: 20,
  note: 1000,
  couponCode: 40,
} as const;
