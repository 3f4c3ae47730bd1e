import { createdSchema } from "@poshak/admin-contracts/groups";
import { pageQuerySchema } from "@poshak/admin-contracts/products";
import {
  REDIRECT_LIMITS,
  REDIRECTS_API,
  redirectInputSchema,
  redirectsSchema,
} from "@poshak/admin-contracts/redirects";
import type { FastifyRequest } from "fastify";
import * as z from "zod/mini";
import { changeOnce } from "../kernel/change-once";
import type { ApiContext, Subject } from "../kernel/context";
import { idParams } from "../kernel/id-params";
import type { Destinations } from "./destinations";
import { listRedirects } from "./list-redirects";
import { saveRedirect, understand } from "./write-redirects";

const config = { ownerOnly: true };
const listQuerySchema = z.extend(pageQuerySchema, {
  q: z.optional(z.string().check(z.maxLength(REDIRECT_LIMITS.typed))),
});

/** The addresses that an owner may know the shop by. */
export function shopUrls(context: ApiContext, request: FastifyRequest): string[] {
  return [context.publicUrl(), `https://${request.host}`];
}

export function redirectRoutes(destinations: Destinations): Subject {
  return (app, context) => {
    const { db } = context;
    app.get(
      REDIRECTS_API,
      {
        config,
        schema: {
          summary: "Redirects, the newest first, and whether each works",
          querystring: listQuerySchema,
          response: { 200: redirectsSchema },
        },
      },
      ({ query }) => listRedirects(context, destinations, query),
    );

    app.post(
      REDIRECTS_API,
      {
        config,
        schema: {
          summary: "Add a redirect",
          body: redirectInputSchema,
          response: { 201: createdSchema },
        },
      },
      async (request, reply) => {
        const redirect = await understand(request.body, shopUrls(context, request), destinations);
        const id = await changeOnce(db, request, (trx) => saveRedirect(trx, redirect));
        return reply.code(201).send({ id });
      },
    );

    app.put(
      `${REDIRECTS_API}/:id`,
      {
        config,
        schema: { summary: "Change a redirect", params: idParams, body: redirectInputSchema },
      },
      async (request, reply) => {
        const redirect = await understand(request.body, shopUrls(context, request), destinations);
        await db.transaction().execute((trx) => saveRedirect(trx, redirect, request.params.id));
        return reply.code(204).send();
      },
    );

    app.delete(
      `${REDIRECTS_API}/:id`,
      { config, schema: { summary: "Delete a redirect", params: idParams } },
      async ({ params }, reply) => {
        await db.deleteFrom("redirects").where("id", "=", params.id).execute();
        return reply.code(204).send();
      },
    );
  };
}
