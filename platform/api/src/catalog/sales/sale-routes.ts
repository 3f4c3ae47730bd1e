import { createdSchema } from "@poshak/admin-contracts/groups";
import { pageQuerySchema } from "@poshak/admin-contracts/products";
import { saleInputSchema, saleRowsSchema, saleSchema } from "@poshak/admin-contracts/sales";
import { changeOnce } from "../../kernel/change-once";
import type { Subject } from "../../kernel/context";
import { idParams } from "../../kernel/id-params";
import { listSales, readSale } from "./read-sales";
import { deleteSale, saveSale } from "./write-sales";

export const saleRoutes: Subject = (app, context) => {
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
        body: saleInputSchema,
        response: { 201: createdSchema },
      },
    },
    async (request, reply) => {
      const id = await changeOnce(context.db, request, (trx) => saveSale(trx, request.body));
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
