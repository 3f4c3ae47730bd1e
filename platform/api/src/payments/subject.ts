import type { Subject } from "../core/context";

const unavailable = {
  Issuccess: false,
  Code: "payment-unavailable",
  Message: "Both our SSLCommerz and Stripe services are currently unavailable.",
};

export const paymentsSubject: Subject = (app) => {
  app.post(
    "/api/Order/create-payment-intent",
    { schema: { summary: "Start a card payment" } },
    () => unavailable,
  );
  app.post(
    "/api/Order/AddPayments",
    { schema: { summary: "Record a card payment" } },
    () => unavailable,
  );
};
