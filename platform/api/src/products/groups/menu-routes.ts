import {
  adminMenusSchema,
  categoryInputSchema,
  createdSchema,
  menuInputSchema,
  orderingSchema,
} from "poshak/shared/contracts/admin-groups";
import * as z from "zod/mini";
import type { Subject } from "../../core/context";
import { idParams } from "../../core/id-params";
import { deleteCategory, saveCategory } from "./categories";
import { reorder } from "./group-rows";
import { addMenu, changeMenu, deleteMenu, listMenus } from "./menus";

const created = { 201: createdSchema };

export const menuRoutes: Subject = (app, { db }) => {
  app.get(
    "/api/v1/admin/menus",
    { schema: { summary: "Menus and their categories", response: { 200: adminMenusSchema } } },
    () => listMenus(db),
  );

  app.post(
    "/api/v1/admin/menus",
    { schema: { summary: "Add a menu", body: menuInputSchema, response: created } },
    async ({ body }, reply) => reply.code(201).send(await addMenu(db, body)),
  );

  app.put(
    "/api/v1/admin/menus/:id",
    { schema: { summary: "Change a menu", params: idParams, body: menuInputSchema } },
    async ({ params, body }, reply) => reply.code(204).send(await changeMenu(db, params.id, body)),
  );

  app.delete(
    "/api/v1/admin/menus/:id",
    { schema: { summary: "Delete an empty menu", params: idParams } },
    async ({ params }, reply) => reply.code(204).send(await deleteMenu(db, params.id)),
  );

  app.post(
    "/api/v1/admin/categories",
    { schema: { summary: "Add a category", body: categoryInputSchema, response: created } },
    async ({ body }, reply) => reply.code(201).send(await saveCategory(db, body)),
  );

  app.put(
    "/api/v1/admin/categories/:id",
    { schema: { summary: "Change a category", params: idParams, body: categoryInputSchema } },
    async ({ params, body }, reply) => {
      await saveCategory(db, { ...body, id: params.id });
      return reply.code(204).send();
    },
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
      reply.code(204).send(await deleteCategory(db, params.id, query.moveTo)),
  );

  for (const group of ["menus", "categories"] as const) {
    app.put(
      `/api/v1/admin/${group}/order`,
      { schema: { summary: `Put ${group} in order`, body: orderingSchema } },
      async ({ body }, reply) => reply.code(204).send(await reorder(db, group, body.ids)),
    );
  }
};
