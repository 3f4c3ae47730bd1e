import {
  adminMenusSchema,
  categoryInputSchema,
  createdSchema,
  menuInputSchema,
  orderingSchema,
} from "@poshak/admin-contracts/groups";
import { chartChangeSchema } from "@poshak/admin-contracts/size-chart";
import * as z from "zod/mini";
import { changeOnce } from "../../kernel/change-once";
import type { Subject } from "../../kernel/context";
import { idParams } from "../../kernel/id-params";
import { deleteCategory, saveCategory } from "./categories";
import { setCategoryChart } from "./category-charts";
import { reorder } from "./group-rows";
import { addMenu, changeMenu, deleteMenu, listMenus } from "./menus";
import { noteRoutedSlugs } from "./routed-slugs";

const created = { 201: createdSchema };

export const menuRoutes: Subject = (app, context) => {
  const { db, jobs } = context;
  const noteRoutes = (): Promise<void> => noteRoutedSlugs(context);
  jobs.add({ name: "note-routed-slugs", everyMs: 2_000, atStart: true, work: noteRoutes });

  app.get(
    "/api/v1/admin/menus",
    { schema: { summary: "Menus and their categories", response: { 200: adminMenusSchema } } },
    () => noteRoutes().then(() => listMenus(db)),
  );

  app.post(
    "/api/v1/admin/menus",
    { schema: { summary: "Add a menu", body: menuInputSchema, response: created } },
    async (request, reply) => {
      await noteRoutes();
      const id = await changeOnce(
        db,
        request,
        async (trx) => (await addMenu(trx, request.body)).id,
      );
      return reply.code(201).send({ id });
    },
  );

  app.put(
    "/api/v1/admin/menus/:id",
    { schema: { summary: "Change a menu", params: idParams, body: menuInputSchema } },
    async ({ params, body }, reply) => {
      await noteRoutes();
      return reply.code(204).send(await changeMenu(db, params.id, body));
    },
  );

  app.delete(
    "/api/v1/admin/menus/:id",
    { schema: { summary: "Delete an empty menu", params: idParams } },
    async ({ params }, reply) => reply.code(204).send(await deleteMenu(db, params.id)),
  );

  app.post(
    "/api/v1/admin/categories",
    { schema: { summary: "Add a category", body: categoryInputSchema, response: created } },
    async (request, reply) => {
      const id = await changeOnce(
        db,
        request,
        async (trx) => (await saveCategory(trx, request.body)).id,
      );
      return reply.code(201).send({ id });
    },
  );

  app.put(
    "/api/v1/admin/categories/:id",
    { schema: { summary: "Change a category", params: idParams, body: categoryInputSchema } },
    async ({ params, body }, reply) => {
      await saveCategory(db, { ...body, id: params.id });
      return reply.code(204).send();
    },
  );

  app.put(
    "/api/v1/admin/categories/:id/size-chart",
    {
      schema: { summary: "Set a category's size chart", params: idParams, body: chartChangeSchema },
    },
    async ({ params, body }, reply) =>
      reply.code(204).send(await setCategoryChart(db, params.id, body)),
  );

  app.delete(
    "/api/v1/admin/categories/:id",
    {
      schema: {
        summary: "Delete a category, and move its products to another",
        params: idParams,
        querystring: z.object({ moveTo: z.optional(idParams.shape.id) }),
      },
    },
    async ({ params, query }, reply) =>
      reply.code(204).send(await deleteCategory(context, params.id, query.moveTo)),
  );

  for (const group of ["menus", "categories"] as const) {
    app.put(
      `/api/v1/admin/${group}/order`,
      { schema: { summary: `Put ${group} in order`, body: orderingSchema } },
      async ({ body }, reply) => reply.code(204).send(await reorder(db, group, body.ids)),
    );
  }
};
