import {
  ownPages,
  PAGES_PATH,
  pageListSchema,
  pageOrder,
  STANDARD_PAGES,
  standardPages,
} from "@poshak/admin-contracts/pages";
import { ownPageSchema, standardPageSchema } from "poshak/internal/contracts/own-page";
import { LOCALES } from "poshak/shared/contracts/locale";
import * as z from "zod/mini";
import { documentRoutes } from "../documents/document-routes";
import { DRAFT } from "../documents/editions";
import { readFamily, readWithRevision } from "../documents/read-documents";
import type { Subject } from "../kernel/context";
import { listPages } from "./list-pages";
import { claimSlug } from "./page-slugs";
import { policyRoutes } from "./policy-routes";
import { readOwnPage, readStandardPage } from "./read-pages";
import { languageOf } from "./show-text";

const locale = z.enum(LOCALES);

export const pagesSubject: Subject = (app, context) => {
  const { db } = context;
  policyRoutes(app, context);
  documentRoutes(app, context, standardPages);
  documentRoutes(app, context, pageOrder);
  documentRoutes(app, context, ownPages, claimSlug);

  app.get(
    "/api/v1/pages/:locale",
    {
      schema: {
        summary: "A page that the owner added",
        params: z.object({ locale }),
        querystring: z.object({ slug: z.string() }),
        response: { 200: ownPageSchema },
      },
    },
    ({ params, query, edition }) => readOwnPage(db, query.slug, { ...params, edition }),
  );

  app.get(
    "/api/v1/standard-pages/:name/:locale",
    {
      schema: {
        summary: "The owner's text of About, Help or a policy",
        params: z.object({ name: z.enum(STANDARD_PAGES), locale }),
        response: { 200: standardPageSchema },
      },
    },
    ({ params, edition }) => readStandardPage(db, params.name, { ...params, edition }),
  );

  app.get(
    PAGES_PATH,
    {
      config: { ownerOnly: true },
      schema: { summary: "The draft's pages, in order", response: { 200: pageListSchema } },
    },
    async () => {
      const standard = await readFamily(db, standardPages, DRAFT);
      return {
        order: await readWithRevision(db, pageOrder, DRAFT),
        pages: await listPages(db, DRAFT),
        written: standard.filter(({ content }) => languageOf(content, "en")).map(({ key }) => key),
      };
    },
  );
};
