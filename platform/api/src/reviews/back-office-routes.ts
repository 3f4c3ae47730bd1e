import {
  adminReviewQuerySchema,
  adminReviewsSchema,
  reviewChangeSchema,
  reviewLinkSchema,
} from "@poshak/admin-contracts/reviews";
import type { Subject } from "../kernel/context";
import { idParams } from "../kernel/id-params";
import { listAllReviews } from "./list-reviews";
import { reviewUrl } from "./review-link";
import { hideReview } from "./write-reviews";

export const backOfficeRoutes: Subject = (app, context) => {
  app.get(
    "/api/v1/admin/reviews",
    {
      schema: {
        summary: "Reviews of every product, the newest first",
        querystring: adminReviewQuerySchema,
        response: { 200: adminReviewsSchema },
      },
    },
    ({ query }) => listAllReviews(context.db, query),
  );

  app.patch(
    "/api/v1/admin/reviews/:id",
    {
      schema: {
        summary: "Hide a review, or show it again",
        params: idParams,
        body: reviewChangeSchema,
      },
    },
    async ({ params, body, staff }, reply) => {
      await hideReview(context.db, params.id, body.hidden ? staff.email : null);
      return reply.code(204).send();
    },
  );

  app.get(
    "/api/v1/admin/orders/:id/review-link",
    {
      schema: {
        summary: "The link through which an order's buyer writes reviews",
        params: idParams,
        response: { 200: reviewLinkSchema },
      },
    },
    async ({ params }) => ({ url: await reviewUrl(context, params.id) }),
  );
};
