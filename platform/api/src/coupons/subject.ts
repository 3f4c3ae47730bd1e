import { couponInputSchema, couponsSchema } from "poshak/shared/contracts/admin-coupons";
import { createdSchema } from "poshak/shared/contracts/admin-groups";
import { pageQuerySchema } from "poshak/shared/contracts/admin-products";
import { couponCheckSchema, couponTermsSchema } from "poshak/shared/contracts/coupons";
import type { Subject } from "../core/context";
import { idParams } from "../core/id-params";
import { termsOf } from "./coupon-rules";
import { guessCode } from "./guess-code";
import { listCoupons } from "./list-coupons";
import { usableCoupon } from "./redeem-coupon";
import { addCoupon, changeCoupon, deleteCoupon } from "./write-coupons";

const CHECKS_PER_MINUTE = 240;

export const couponsSubject: Subject = (app, context) => {
  app.post(
    "/api/v1/coupons/check",
    {
      config: { rateLimit: { max: CHECKS_PER_MINUTE, timeWindow: 60_000 } },
      schema: {
        summary: "A coupon's terms, if it can be used now",
        body: couponCheckSchema,
        response: { 200: couponTermsSchema },
      },
    },
    async ({ body, ip }) => {
      const guess = await guessCode(context, body.code, ip);
      return termsOf(await usableCoupon(context.db, guess, context.now()));
    },
  );

  app.get(
    "/api/v1/admin/coupons",
    {
      schema: {
        summary: "Coupons and their use, the newest first",
        querystring: pageQuerySchema,
        response: { 200: couponsSchema },
      },
    },
    ({ query }) => listCoupons(context, query.page),
  );

  app.post(
    "/api/v1/admin/coupons",
    {
      schema: {
        summary: "Add a coupon",
        body: couponInputSchema,
        response: { 201: createdSchema },
      },
    },
    async ({ body }, reply) => reply.code(201).send(await addCoupon(context.db, body)),
  );

  app.put(
    "/api/v1/admin/coupons/:id",
    { schema: { summary: "Change a coupon", params: idParams, body: couponInputSchema } },
    async ({ params, body }, reply) => {
      await changeCoupon(context.db, params.id, body);
      return reply.code(204).send();
    },
  );

  app.delete(
    "/api/v1/admin/coupons/:id",
    { schema: { summary: "Delete a coupon that no order uses", params: idParams } },
    async ({ params }, reply) => {
      await deleteCoupon(context.db, params.id);
      return reply.code(204).send();
    },
  );
};
