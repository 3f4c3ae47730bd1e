import { settleAttemptSchema, settledAttemptSchema } from "poshak/internal/contracts/order-attempt";
import type { Subject } from "../kernel/context";
import { deleteTestOrders } from "../orders/delete-test-orders";
import { settleAttempt } from "./settle-attempt";

export const checkoutSubject: Subject = (app, context) => {
  context.jobs.add({
    name: "delete-test-orders",
    everyMs: 600_000,
    work: () => deleteTestOrders(context),
  });

  app.post(
    "/api/v1/order-attempts/settle",
    {
      config: { rateLimit: { max: 60, timeWindow: "1 minute", allowList: context.isPreview } },
      schema: {
        summary: "Find the order that an Idempotency-Key made, or close the key for good",
        body: settleAttemptSchema,
        response: { 200: settledAttemptSchema },
      },
    },
    ({ body }) => settleAttempt(context, body),
  );
};
