import cookie from "@fastify/cookie";
import rateLimit from "@fastify/rate-limit";
import swagger from "@fastify/swagger";
import type { FastifyInstance } from "fastify";
import {
  jsonSchemaTransform,
  serializerCompiler,
  validatorCompiler,
} from "fastify-type-provider-zod";
import { en } from "zod/locales";
import * as z from "zod/mini";
import type { ApiApp, ApiOptions } from "../kernel/context";
import { sendProblem } from "../kernel/error-handler";
import { announcingTo } from "../kernel/facts";
import { notFound } from "../kernel/refusal";
import { dropNulCharacters } from "../kernel/storable-text";
import { answerRepeats } from "../staff/answer-repeats";
import { guardAdminRoutes } from "../staff/guard";
import { listeners } from "./listeners";
import { showEditions } from "./previews";
import { subjectsOf } from "./subjects";
import "./tables";

/** The commerce API as a Fastify plugin. Its hooks and parsers stay inside it. */
export async function api(instance: FastifyInstance, options: ApiOptions): Promise<void> {
  const context = { ...options, announce: announcingTo(listeners(options.settings)) };
  const app: ApiApp = instance.withTypeProvider();
  // Without a locale, every message of zod/mini is "Invalid input".
  z.config(en());
  app.setValidatorCompiler(validatorCompiler);
  app.setSerializerCompiler(serializerCompiler);
  app.setErrorHandler(sendProblem);
  app.addHook("preValidation", dropNulCharacters);

  await app.register(cookie);
  if (context.settings.RATE_LIMIT === "on") await app.register(rateLimit, { global: false });
  // Before the description is gathered, because it adds a header to routes.
  await answerRepeats(app, context);
  await app.register(swagger, {
    openapi: { openapi: "3.1.0", info: { title: "Poshak", version: "1" } },
    transform: jsonSchemaTransform,
  });

  await showEditions(app, context);
  await guardAdminRoutes(app, context);
  for (const subject of subjectsOf(context)) {
    app.register(async (scope: ApiApp) => subject(scope, context));
  }

  app.get("/api/openapi.json", { schema: { summary: "This description" } }, () => app.swagger());
  app.all("/api/*", { schema: { hide: true } }, () => {
    throw notFound("This call");
  });
}
