import { Readable } from "node:stream";
import multipart from "@fastify/multipart";
import type { FastifyReply, FastifyRequest } from "fastify";
import { importPreviewSchema, importProgressSchema } from "poshak/shared/contracts/import";
import type { Subject } from "../core/context";
import { idParams } from "../core/id-params";
import { BackgroundImports } from "./background-imports";
import { exportProducts } from "./export-products";
import { type ImportPlan, planImport } from "./plan-import";
import { readImportRequest } from "./read-import-request";
import type { PictureStore } from "./store-pictures";
import { TEMPLATE } from "./template";

export const importSubject: Subject = async (app, context) => {
  await app.register(multipart);
  const imports = new BackgroundImports(context);
  app.addHook("onClose", () => imports.stop());

  async function planUpload(
    request: FastifyRequest,
  ): Promise<{ plan: ImportPlan; pictures: PictureStore }> {
    const { bytes, options } = await readImportRequest(request);
    const urls = new Map(options.pictures.map(({ name, url }) => [name, url]));
    const plan = await planImport(context, bytes, options, [...urls.keys()]);
    return { plan, pictures: { fromFile: async (name) => urls.get(name) } };
  }

  app.post(
    "/api/v1/admin/imports/preview",
    {
      schema: {
        summary: "Check a catalogue file, sent as multipart, and say what importing it would do",
        response: { 200: importPreviewSchema },
      },
    },
    async (request) => (await planUpload(request)).plan.preview,
  );

  app.post(
    "/api/v1/admin/imports",
    {
      schema: {
        summary: "Check a catalogue file, sent as multipart, and start importing it",
        response: { 202: importProgressSchema },
      },
    },
    async (request, reply) => {
      const { plan, pictures } = await planUpload(request);
      const progress = await imports.start(plan, { pictures, actor: request.staff.email });
      return reply.code(202).send(progress);
    },
  );

  app.get(
    "/api/v1/admin/imports/:id",
    {
      schema: {
        summary: "How far an import has come",
        params: idParams,
        response: { 200: importProgressSchema },
      },
    },
    (request) => imports.progress(request.params.id),
  );

  app.get(
    "/api/v1/admin/imports/template.csv",
    { schema: { summary: "A plain sheet to fill in" } },
    (_request, reply) => asDownload(reply, "template.csv").send(TEMPLATE),
  );

  app.get(
    "/api/v1/admin/products.csv",
    { schema: { summary: "Every product, as a sheet that can be imported" } },
    (_request, reply) =>
      asDownload(reply, "products.csv").send(Readable.from(exportProducts(context))),
  );
};

function asDownload(reply: FastifyReply, name: string): FastifyReply {
  return reply
    .type("text/csv; charset=utf-8")
    .header("content-disposition", `attachment; filename="${name}"`);
}
