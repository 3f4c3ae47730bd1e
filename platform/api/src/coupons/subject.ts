import { couponInputSchema, couponsSchema } from "@poshak/admin-contracts/coupons";
import { createdSchema } from "@poshak/admin-contracts/groups";
import { pageQuerySchema } from "@poshak/admin-contracts/products";
import { changeOnce } from "../kernel/change-once";
import type { Subject } from "../kernel/context";
import { idParams } from "../kernel/id-params";
import { checkRoutes } from "./check-routes";
import { listCoupons } from "./list-coupons";
import { addCoupon, changeCoupon, deleteCoupon } from "./write-coupons";

export const couponsSubject: Subject = (app, context) => {
  checkRoutes(app, context);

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
    async (request, reply) => {
      const id = await changeOnce(
        context.db,
        request,
        async (trx) => (await addCoupon(trx, request.body)).id,
      );
      return reply.code(201).send({ id });
    },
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
