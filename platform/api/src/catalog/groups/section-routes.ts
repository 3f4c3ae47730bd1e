import {
  adminSectionsSchema,
  createdSchema,
  orderingSchema,
  sectionInputSchema,
  sectionProductsSchema,
} from "@poshak/admin-contracts/groups";
import { changeOnce } from "../../kernel/change-once";
import type { Subject } from "../../kernel/context";
import { idParams } from "../../kernel/id-params";
import { deleteSection, listSectionProducts, saveSection, setSectionProducts } from "./sections";

export const sectionRoutes: Subject = (app, { db }) => {
  app.get(
    "/api/v1/admin/sections",
    { schema: { summary: "Sections", response: { 200: adminSectionsSchema } } },
    () => db.selectFrom("sections").selectAll().orderBy("id").execute(),
  );

  app.post(
    "/api/v1/admin/sections",
    {
      schema: {
        summary: "Add a section",
        body: sectionInputSchema,
        response: { 201: createdSchema },
      },
    },
    async (request, reply) => {
      const id = await changeOnce(
        db,
        request,
        async (trx) => (await saveSection(trx, request.body)).id,
      );
      return reply.code(201).send({ id });
    },
  );

  app.put(
    "/api/v1/admin/sections/:id",
    { schema: { summary: "Rename a section", params: idParams, body: sectionInputSchema } },
    async ({ params, body }, reply) => {
      await saveSection(db, { ...body, id: params.id });
      return reply.code(204).send();
    },
  );

  app.delete(
    "/api/v1/admin/sections/:id",
    { schema: { summary: "Delete a section, but not its products", params: idParams } },
    async ({ params }, reply) => reply.code(204).send(await deleteSection(db, params.id)),
  );

  app.get(
    "/api/v1/admin/sections/:id/products",
    {
      schema: {
        summary: "A section's products, in order",
        params: idParams,
        response: { 200: sectionProductsSchema },
      },
    },
    ({ params }) => listSectionProducts(db, params.id),
  );

  app.put(
    "/api/v1/admin/sections/:id/products",
    { schema: { summary: "Set a section's products", params: idParams, body: orderingSchema } },
    async ({ params, body }, reply) =>
      reply.code(204).send(await setSectionProducts(db, params.id, body.ids)),
  );
};
