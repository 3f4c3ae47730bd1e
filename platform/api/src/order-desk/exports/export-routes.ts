import { Readable } from "node:stream";
import { orderFilterSchema, sheetCheckSchema } from "@poshak/admin-contracts/orders";
import type { FastifyReply } from "fastify";
import * as z from "zod/mini";
import { COURIER_IDS } from "../../couriers/couriers";
import type { Subject } from "../../kernel/context";
import { dhakaTime } from "../../kernel/dhaka-time";
import { buildCourierSheet, issueCourierSheet, sheetAsCsv, sheetAsWorkbook } from "./courier-sheet";
import { exportOrders } from "./export-orders";

const TYPES = {
  csv: "text/csv; charset=utf-8",
  xlsx: "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
};

const params = z.object({ courier: z.enum(COURIER_IDS) });
const chosen = z.pick(orderFilterSchema, { ids: true });

export const exportRoutes: Subject = (app, context) => {
  const attach = (reply: FastifyReply, name: string, format: keyof typeof TYPES): FastifyReply => {
    const file = `${name}-${dhakaTime(context.now()).slice(0, 10)}.${format}`;
    return reply
      .type(TYPES[format])
      .header("content-disposition", `attachment; filename="${file}"`);
  };

  app.get(
    "/api/v1/admin/orders.csv",
    { schema: { summary: "Export orders", querystring: orderFilterSchema } },
    ({ query }, reply) =>
      attach(reply, "orders", "csv").send(Readable.from(exportOrders(context, query))),
  );

  app.get(
    "/api/v1/admin/courier-sheets/:courier/check",
    {
      schema: {
        summary: "Name the orders that a courier would reject, or ask more of",
        params,
        querystring: chosen,
        response: { 200: sheetCheckSchema },
      },
    },
    (request) => buildCourierSheet(context.db, request.params.courier, request.query.ids),
  );

  app.get(
    "/api/v1/admin/courier-sheets/:courier",
    {
      schema: {
        summary: "A courier's upload sheet, without the orders that it would reject",
        params,
        querystring: z.extend(chosen, { format: z._default(z.enum(["csv", "xlsx"]), "csv") }),
      },
    },
    async ({ params: { courier }, query: { ids, format } }, reply) => {
      const sheet = await issueCourierSheet(context.db, courier, ids);
      const file = format === "csv" ? sheetAsCsv(sheet) : await sheetAsWorkbook(sheet);
      return attach(reply, courier, format).send(file);
    },
  );
};
