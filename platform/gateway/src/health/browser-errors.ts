import type { FastifyInstance, FastifyRequest } from "fastify";
import { BROWSER_ERRORS_PATH } from "poshak/internal/federation/release-path";
import * as z from "zod/mini";
import { releaseIdSchema } from "../deploy/contract";
import { parse } from "../http/parse";
import { splitTracking } from "../pages/page-address";
import type { Services } from "../services";

const MAX_REPORT_BYTES = 8000;

/**
 * How the shell, Module Federation and the bundler say that a file did not arrive. The gate has
 * checked the files, so the cause is the network or a visitor who left, and it befalls new releases
 * most, since no browser has them yet. A chunk that is "missing" did arrive, and could not run.
 */
const LOST_FILE = /did not load|#RUNTIME-008|Loading (CSS )?chunk \S+ failed(?!.*\(missing)/s;
/** How the shell says that a team's own API is down, or that a start still waits, as for a slow one. */
const NO_ANSWER = /^(https?:\S+ did not answer( in time)?|Its start did not finish)\.$/;

const reportSchema = z.extend(releaseIdSchema, {
  message: z.string(),
  stack: z.optional(z.string()),
});

export function browserErrorRoutes(app: FastifyInstance, services: Services): void {
  const { context, store, health, judge, previews } = services;
  // A beacon's text is labelled text/plain.
  const parseJson = app.getDefaultJsonParser("error", "error");
  app.addContentTypeParser("text/plain", { parseAs: "string" }, parseJson);

  app.post(BROWSER_ERRORS_PATH, { bodyLimit: MAX_REPORT_BYTES }, async (request, reply) => {
    const { message, stack, ...id } = parse(reportSchema, request.body);
    // Testers break things on purpose.
    if (!previews.heldBy(request) && (await store.find(id))) {
      health.failed(id, "browser", message, stack);
      const address = { origin: context.publicUrl(request), url: pageOf(request) };
      const isExcused = LOST_FILE.test(message) || NO_ANSWER.test(message);
      if (!isExcused) judge.reported(request, id, address, message);
    }
    return reply.code(204).send();
  });
}

function pageOf({ headers: { referer = "" } }: FastifyRequest): string {
  if (!URL.canParse(referer)) return "/";
  const { pathname, search } = new URL(referer);
  return pathname.startsWith("/") ? splitTracking(pathname + search).url : "/";
}
