import { pageQuerySchema } from "@poshak/admin-contracts/products";
import {
  purchasesSchema,
  reviewDraftSchema,
  reviewPageSchema,
  reviewTokenSchema,
} from "poshak/shared/contracts/reviews";
import * as z from "zod/mini";
import { CATALOG } from "../catalog/browsing/catalog-tags";
import type { Shelves } from "../catalog/browsing/shelves";
import type { ApiApp, ApiContext, Subject } from "../kernel/context";
import { idParams } from "../kernel/id-params";
import { idempotencyHeader } from "../kernel/idempotency-header";
import { notFound } from "../kernel/refusal";
import { backOfficeRoutes } from "./back-office-routes";
import { listShownReviews } from "./list-reviews";
import { readPurchases } from "./read-purchases";
import { orderIdOfToken } from "./review-link";
import { saveReview } from "./write-reviews";

const tokenParams = z.object({ token: reviewTokenSchema });

export function reviewsSubject(shelves: Shelves): Subject {
  return (app, context) => {
    shownReviewRoutes(app, shelves);
    reviewLinkRoutes(app, context);
    backOfficeRoutes(app, context);
  };
}

/** Reviews are written under the catalogue's lock, so they change with its revision. */
function shownReviewRoutes(app: ApiApp, { db, respond }: Shelves): void {
  app.get(
    "/api/v1/products/:id/reviews",
    {
      schema: {
        summary: "A product's reviews, the newest first",
        params: idParams,
        querystring: pageQuerySchema,
        response: { 200: reviewPageSchema },
      },
    },
    ({ params, query }, reply) =>
      respond(reply, async () => ({
        body: await listShownReviews(db, params.id, query.page),
        tags: [CATALOG],
      })),
  );
}

function reviewLinkRoutes(app: ApiApp, context: ApiContext): void {
  const { db } = context;

  app.get(
    "/api/v1/review-links/:token",
    {
      schema: {
        summary: "The products that a buyer may review, with any reviews so far",
        params: tokenParams,
        response: { 200: purchasesSchema },
      },
    },
    async ({ params }, reply) => {
      reply.header("cache-control", "no-store");
      return { items: await readPurchases(db, await orderIdOfToken(db, params.token)) };
    },
  );

  app.put(
    "/api/v1/review-links/:token/products/:id",
    {
      config: { rateLimit: { max: 60, timeWindow: "1 minute" } },
      schema: {
        summary: "Write or change a review",
        params: z.extend(tokenParams, idParams.shape),
        headers: idempotencyHeader,
        body: reviewDraftSchema,
      },
    },
    async (request, reply) => {
      const { token, id: productId } = request.params;
      const orderId = await orderIdOfToken(db, token);
      const bought = await readPurchases(db, orderId);
      if (!bought.some((item) => item.productId === productId)) throw notFound("This purchase");
      // What is sent from a preview is a test: it is checked and answered, and not kept.
      if (!context.isPreview(request)) {
        const key = request.headers["idempotency-key"];
        await saveReview(context, { orderId, productId }, request.body, key);
      }
      return reply.code(204).send();
    },
  );
}
