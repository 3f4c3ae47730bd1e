import {
  DEAD_LINKS_API,
  deadLinksSchema,
  MISSING_PAGES_API,
  missingPagesSchema,
} from "@poshak/admin-contracts/redirects";
import type { Shelves } from "../catalog/browsing/shelves";
import type { Subject } from "../kernel/context";
import { idParams } from "../kernel/id-params";
import type { Destinations } from "./destinations";
import { findDeadLinks } from "./find-dead-links";
import { listMissing } from "./missing/list-missing";
import { MissCounter } from "./missing/miss-counter";
import { redirectRoutes } from "./redirect-routes";

const config = { ownerOnly: true };

export function redirectsSubject(shelves: Shelves, destinations: Destinations): Subject {
  return (app, context) => {
    redirectRoutes(destinations)(app, context);
    const { db, jobs, log } = context;
    const misses = new MissCounter(context);
    jobs.add({ name: "save-missing-pages", everyMs: 30_000, work: () => misses.save() });
    app.addHook("onClose", () =>
      misses.save().catch((err: unknown) => log.warn({ err }, "The last 404s were not counted")),
    );
    context.offerForwarding?.({
      find: (url, kind) => destinations.find(url, kind),
      missed: (url, visitorAddress) => misses.count(url, visitorAddress),
    });

    app.get(
      MISSING_PAGES_API,
      {
        config,
        schema: {
          summary: "The addresses that most often end in a 404",
          response: { 200: missingPagesSchema },
        },
      },
      async () => {
        await jobs.run("save-missing-pages");
        return { items: await listMissing(context, shelves, destinations) };
      },
    );

    app.get(
      DEAD_LINKS_API,
      {
        config,
        schema: {
          summary: "The owner's published links that end in a 404",
          response: { 200: deadLinksSchema },
        },
      },
      () => findDeadLinks(context, destinations),
    );

    app.delete(
      `${MISSING_PAGES_API}/:id`,
      { config, schema: { summary: "Forget such an address's visits", params: idParams } },
      async ({ params }, reply) => {
        await db.deleteFrom("missingPages").where("id", "=", params.id).execute();
        return reply.code(204).send();
      },
    );
  };
}
