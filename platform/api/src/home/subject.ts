import {
  AUTOMATIC_HOME_PATH,
  automaticHomeSchema,
  homeDocument,
  NO_HOME,
} from "@poshak/admin-contracts/home";
import { HOME_SOURCES_PATH, homeSourcesSchema } from "@poshak/admin-contracts/home-sources";
import { HOME_CALL, shownHomeSchema } from "poshak/internal/contracts/home";
import { LOCALES } from "poshak/shared/contracts/locale";
import * as z from "zod/mini";
import type { Shelves } from "../catalog/browsing/shelves";
import { documentRoutes } from "../documents/document-routes";
import { readDocument } from "../documents/read-documents";
import type { Subject } from "../kernel/context";
import { automaticBlocks } from "./automatic-blocks";
import { goodsOf } from "./goods";
import { readSources } from "./read-sources";
import { startReading } from "./reading";
import { showHome } from "./show-home";

export function homeSubject({ catalog }: Shelves): Subject {
  const goods = goodsOf(catalog);
  return (app, context) => {
    documentRoutes(app, context, homeDocument);

    // It names no tags, so a cached page keeps asking, and so follows the blocks' schedules.
    app.get(
      HOME_CALL,
      {
        schema: {
          summary: "The home page's blocks, as they stand now",
          querystring: z.object({ locale: z._default(z.enum(LOCALES), "en") }),
          response: { 200: shownHomeSchema },
        },
      },
      async ({ edition, query, log }) => {
        const home = (await readDocument(context.db, homeDocument, edition)) ?? NO_HOME;
        return showHome(home, await startReading(context, await goods(), query.locale), log);
      },
    );

    app.get(
      HOME_SOURCES_PATH,
      {
        config: { ownerOnly: true },
        schema: {
          summary: "What the home page's blocks can draw on",
          response: { 200: homeSourcesSchema },
        },
      },
      async () => ({
        ...(await readSources(await startReading(context, await goods(), "en"))),
        fillers: await context.releases.fillersOf("home-blocks"),
      }),
    );

    app.get(
      AUTOMATIC_HOME_PATH,
      {
        config: { ownerOnly: true },
        schema: {
          summary: "The blocks of the home page that is made from the goods",
          response: { 200: automaticHomeSchema },
        },
      },
      async () => ({
        blocks: await automaticBlocks(await startReading(context, await goods(), "en")),
      }),
    );
  };
}
