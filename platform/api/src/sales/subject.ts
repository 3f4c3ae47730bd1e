import { createdSchema } from "poshak/shared/contracts/admin-groups";
import { pageQuerySchema } from "poshak/shared/contracts/admin-products";
import { saleInputSchema, saleRowsSchema, saleSchema } from "poshak/shared/contracts/sales";
import type { Subject } from "../core/context";
import { idParams } from "../core/id-params";
import { idempotencyHeader } from "../core/idempotency-header";
import { once } from "../core/once";
import { listSales, readSale } from "./read-sales";
import { deleteSale, saveSale } from "./write-sales";

export const salesSubject: Subject = (app, context) => {
  app.get(
    "/api/v1/admin/sales",
    {
      schema: {
        summary: "Sales, the latest first",
        querystring: pageQuerySchema,
        response: { 200: saleRowsSchema },
      },
    },
    (request) => listSales(context, request.query.page),
  );

  app.post(
    "/api/v1/admin/sales",
    {
      schema: {
        summary: "Discount categories or products between two times",
        headers: idempotencyHeader,
        body: saleInputSchema,
        response: { 201: createdSchema },
      },
    },
    async (request, reply) => {
      const id = await once(context.db, request, (trx) => saveSale(trx, request.body));
      return reply.code(201).send({ id });
    },
  );

  app.get(
    "/api/v1/admin/sales/:id",
    {
      schema: {
        summary: "A sale and what is in it",
        params: idParams,
        response: { 200: saleSchema },
      },
    },
    (request) => readSale(context, request.params.id),
  );

  app.put(
    "/api/v1/admin/sales/:id",
    { schema: { summary: "Change a sale", params: idParams, body: saleInputSchema } },
    async (request, reply) => {
      await saveSale(context.db, request.body, request.params.id);
      return reply.code(204).send();
    },
  );

  app.delete(
    "/api/v1/admin/sales/:id",
    { schema: { summary: "Delete a sale, which ends it at once", params: idParams } },
    async (request, reply) => {
      await deleteSale(context.db, request.params.id);
      return reply.code(204).send();
    },
  );
};
