export const paymentSettings = {};
