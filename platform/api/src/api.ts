import cookie from "@fastify/cookie";
import rateLimit from "@fastify/rate-limit";
import swagger from "@fastify/swagger";
import type { FastifyInstance } from "fastify";
import {
  jsonSchemaTransform,
  serializerCompiler,
  validatorCompiler,
} from "fastify-type-provider-zod";
import { catalogSubject } from "./catalog/subject";
import { citiesSubject } from "./cities/subject";
import type { ApiApp, ApiContext, Subject } from "./core/context";
import { sendProblem } from "./core/error-handler";
import { notFound } from "./core/refusal";
import { dropNulCharacters } from "./core/storable-text";
import { couponsSubject } from "./coupons/subject";
import { dashboardSubject } from "./dashboard/subject";
import { feedsSubject } from "./feeds/subject";
import { importSubject } from "./import/subject";
import { mailSubject } from "./mail/subject";
import { messagesSubject } from "./messages/subject";
import { ordersSubject } from "./orders/subject";
import { paymentsSubject } from "./payments/subject";
import { photosSubject } from "./photos/subject";
import { productsSubject } from "./products/subject";
import { reviewsSubject } from "./reviews/subject";
import { salesSubject } from "./sales/subject";
import { searchSubject } from "./search/subject";
import { shopSubject } from "./shop/subject";
import { guardAdminRoutes } from "./staff/guard";
import { staffSubject } from "./staff/subject";

const subjects: Subject[] = [
  catalogSubject,
  citiesSubject,
  couponsSubject,
  dashboardSubject,
  feedsSubject,
  importSubject,
  mailSubject,
  messagesSubject,
  ordersSubject,
  paymentsSubject,
  photosSubject,
  productsSubject,
  reviewsSubject,
  salesSubject,
  searchSubject,
  shopSubject,
  staffSubject,
];

/** The commerce API as a Fastify plugin. Its hooks and parsers stay inside it. */
export async function api(instance: FastifyInstance, context: ApiContext): Promise<void> {
  const app: ApiApp = instance.withTypeProvider();
  app.setValidatorCompiler(validatorCompiler);
  app.setSerializerCompiler(serializerCompiler);
  app.setErrorHandler(sendProblem);
  app.addHook("preValidation", dropNulCharacters);

  await app.register(cookie);
  if (context.settings.RATE_LIMIT === "on") await app.register(rateLimit, { global: false });
  await app.register(swagger, {
    openapi: { openapi: "3.1.0", info: { title: "Poshak", version: "1" } },
    transform: jsonSchemaTransform,
  });

  await guardAdminRoutes(app, context);
  for (const subject of subjects) app.register(async (scope: ApiApp) => subject(scope, context));

  app.get("/api/openapi.json", { schema: { summary: "This description" } }, () => app.swagger());
  app.all("/api/*", { schema: { hide: true } }, () => {
    throw notFound("This call");
  });
}
