import {
  REDIRECT_LIMITS,
  REDIRECTS_API,
  redirectReportSchema,
} from "@poshak/admin-contracts/redirects";
import type { ApiApp, ApiContext } from "../../kernel/context";
import type { Destinations } from "../../redirects/destinations";
import { shopUrls } from "../../redirects/redirect-routes";
import { type RedirectList, saveList } from "../../redirects/save-list";
import type { ImportQueue } from "../background/import-queue";
import { type ImportUpload, readImportRequest } from "../read-import-request";

export function redirectListRoute(
  app: ApiApp,
  context: ApiContext,
  queue: ImportQueue,
  destinations: Destinations,
): void {
  app.post(
    `${REDIRECTS_API}/import`,
    {
      config: { ownerOnly: true },
      // Read first, so that a repeat is known by its file.
      preHandler: async (request) => {
        request.body = await readImportRequest(request, REDIRECT_LIMITS.fileMegabytes);
      },
      schema: {
        summary: "Import a list of redirects, sent as multipart",
        response: { 200: redirectReportSchema },
      },
    },
    async (request) => {
      const read = await queue.check(request.body as ImportUpload, "redirects");
      const list: RedirectList = JSON.parse(String(read));
      return saveList(context, destinations, list, shopUrls(context, request));
    },
  );
}
