import { Readable } from "node:stream";
import * as z from "zod/mini";
import type { Subject } from "../kernel/context";
import { CHANNELS, type Channel } from "./feed-items";
import { productFeed } from "./product-feed";
import { sitemap, sitemapPart } from "./sitemap";
import { XML_TYPE } from "./xml";

const config = { rateLimit: { max: 30, timeWindow: "1 minute" } };
const partParams = z.object({
  part: z.coerce.number().check(z.multipleOf(1), z.gte(1), z.lte(1000)),
});

export const feedsSubject: Subject = (app, context) => {
  const { db, publicUrl } = context;

  app.get("/robots.txt", { schema: { summary: "What crawlers may read" } }, (_request, reply) =>
    // Pages about an order are open here, so that a crawler can see their noindex.
    reply
      .type("text/plain; charset=utf-8")
      .send(
        `User-agent: *\nDisallow: /admin$\nDisallow: /admin/\n\nSitemap: ${publicUrl()}/sitemap.xml\n`,
      ),
  );

  app.get(
    "/sitemap.xml",
    { config, schema: { summary: "Every public page" } },
    async (_request, reply) => reply.type(XML_TYPE).send(await sitemap(db, publicUrl())),
  );

  app.get(
    "/sitemaps/:part.xml",
    { config, schema: { summary: "One part of a large shop's sitemap", params: partParams } },
    async ({ params }, reply) =>
      reply.type(XML_TYPE).send(await sitemapPart(db, publicUrl(), params.part)),
  );

  for (const channel of Object.keys(CHANNELS) as Channel[]) {
    app.get(
      `/feeds/${channel}.xml`,
      { config, schema: { summary: `The product feed for ${channel}` } },
      (_request, reply) => reply.type(XML_TYPE).send(Readable.from(productFeed(context, channel))),
    );
  }
};
