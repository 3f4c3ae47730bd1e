import type { FastifyError, FastifyInstance, FastifyReply } from "fastify";
import { chooseEncoding, ENCODINGS } from "../http/encoding";
import { idOf, type ReleaseSet } from "../release";
import type { Services } from "../services";
import { isInCanary } from "./canary";
import { findRoute } from "./find-route";
import { Page } from "./page";
import { localPath, splitTracking, withParameters } from "./page-address";
import { PageCache } from "./page-cache";
import type { Preview } from "./previews";
import { PREVIEW_ENDED, sendNotice, UNAVAILABLE } from "./send-notice";

export function pageRoutes(app: FastifyInstance, services: Services): void {
  const { context, previews, renderer, health, developmentBuilds } = services;
  const cache = new PageCache(context.now);

  app.setErrorHandler((error: FastifyError, request, reply) => {
    const status = error.statusCode ?? 500;
    if (status < 500) return sendNotice(reply, { ...UNAVAILABLE, status });
    request.log.error({ err: error }, "A page could not be rendered");
    return sendNotice(reply.header("retry-after", "5"), UNAVAILABLE);
  });

  app.get("/*", async (request, reply) => {
    const preview = previews.heldBy(request);
    if (preview && previews.hasExpired(preview)) return sendNotice(reply, PREVIEW_ENDED);

    const origin = context.publicUrl(request);
    const stored = await chooseSet(services, preview, reply, origin);
    const set = stored.with([...developmentBuilds.values()]);
    const development = developmentBuilds.size > 0;
    const previewing = preview ? previewedParts(preview, set) : [];
    const { url, tracking } = splitTracking(request.url);

    const render = async (): Promise<Page> => {
      const pageRequest = { url, origin, previewing, development };
      const rendered = await renderer.render(set, pageRequest, request.ip);
      return new Page(rendered, development, findRoute(set, url));
    };
    const cached = !preview && !development;
    const page = await (cached ? cache.get(`${set.key} ${origin} ${url}`, render) : render());
    context.observer?.served(request, page.served);
    if (cached) for (const id of page.ran) health.viewed(id);

    const secret = preview !== undefined || page.storage === "private";
    reply.header("cache-control", secret ? "private, no-store" : "private, no-cache");
    if (secret) reply.header("x-robots-tag", "noindex");
    if (page.location === undefined) return sendPage(reply, page);
    return reply.redirect(localPath(withParameters(page.location, tracking)), page.status);
  });

  // A form submitted with no script to take it. What was typed is never read.
  app.removeAllContentTypeParsers();
  app.addContentTypeParser("*", (_request, _body, done) => done(null));
  app.post("/*", (request, reply) => reply.redirect(localPath(request.url), 303));
}

/** The whole page comes from this one set, whatever is deployed while it renders. */
async function chooseSet(
  { releases, store }: Services,
  preview: Preview | undefined,
  reply: FastifyReply,
  origin: string,
): Promise<ReleaseSet> {
  const { live, canary, table } = releases.current;
  if (preview) return live.with(await Promise.all(preview.releases.map((id) => store.get(id))));
  return canary && table.canary && isInCanary(table.canary, reply, origin) ? canary : live;
}

function previewedParts({ releases }: Preview, set: ReleaseSet): string[] {
  return (releases.length > 0 ? releases : set.releases.map(idOf)).map(({ part }) => part);
}

async function sendPage(reply: FastifyReply, page: Page): Promise<FastifyReply> {
  const encoding = chooseEncoding(reply.request, ENCODINGS);
  const body = encoding ? await page.compressed(encoding) : page.html;
  if (encoding) reply.header("content-encoding", encoding);
  return reply
    .code(page.status)
    .type("text/html; charset=utf-8")
    .header("vary", "accept-encoding")
    .header("content-security-policy", page.policy)
    .send(body);
}
