import type { FastifyInstance } from "fastify";
import { manifestSchema, partNameSchema } from "poshak/shared/contracts/release";
import { BROWSER_ERRORS_PATH } from "poshak/shared/contracts/release-path";
import * as z from "zod/mini";
import { parseBody } from "../http/parse-body";
import type { Services } from "../services";

const MAX_REPORT_BYTES = 8000;

const reportSchema = z.object({
  part: partNameSchema,
  release: manifestSchema.shape.release,
  message: z.string(),
});

export function browserErrorRoutes(app: FastifyInstance, { store, health }: Services): void {
  // A beacon's text is labelled text/plain.
  const parseJson = app.getDefaultJsonParser("error", "error");
  app.addContentTypeParser("text/plain", { parseAs: "string" }, parseJson);

  app.post(BROWSER_ERRORS_PATH, { bodyLimit: MAX_REPORT_BYTES }, async (request, reply) => {
    const { message, ...id } = parseBody(reportSchema, request);
    if (await store.find(id)) health.failed(id, "browser", message);
    return reply.code(204).send();
  });
}
