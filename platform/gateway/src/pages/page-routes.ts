import type { FastifyError, FastifyInstance, FastifyReply } from "fastify";
import { idOf, type ReleaseSet } from "../release";
import type { Conduct } from "../render/conduct";
import { RenderError } from "../render/renderer";
import type { Services } from "../services";
import { drawCanaries } from "./canary";
import { findRoute, isPrivateRoute } from "./find-route";
import { Forwarder, sendOn } from "./forwarder";
import { FRAME_ENDED, PREVIEW_ENDED, RETRY_AFTER, UNAVAILABLE } from "./notices";
import { Page } from "./page";
import { localPath, splitTracking, withParameters } from "./page-address";
import { PageCache } from "./page-cache";
import type { Preview } from "./previews";
import { findRedirect } from "./redirects";
import { securityPolicy } from "./security-policy";
import { sendPage } from "./send-page";
import { StandIns } from "./stand-ins";

export function pageRoutes(app: FastifyInstance, services: Services): void {
  const { context, previews, frames, renderer, health, judge, notices, developmentBuilds } =
    services;
  const cache = new PageCache(context, () => services.releases.current.version);
  const standIns = new StandIns(services);
  const forwarder = new Forwarder(services);

  app.setErrorHandler((error: FastifyError, request, reply) => {
    const status = error.statusCode ?? 500;
    if (status < 500) return notices.send(reply, { ...UNAVAILABLE, status });
    request.log.error({ err: error }, "A page could not be rendered");
    return notices.send(reply.headers(RETRY_AFTER), UNAVAILABLE);
  });

  app.get("/*", async (request, reply) => {
    const preview = previews.heldBy(request);
    if (preview && previews.hasExpired(preview)) return notices.send(reply, PREVIEW_ENDED);
    const framed = frames.askedBy(request);
    if (framed && !framed.holder) return notices.send(reply, FRAME_ENDED);

    const origin = context.publicUrl(request);
    const stored = await chooseSet(services, preview, reply, origin);
    const set = stored.with([...developmentBuilds.values()]);
    const moved = findRedirect(set, request.url);
    if (moved) {
      context.observer?.served(request, moved);
      // A browser would otherwise keep it for good, and miss a rollback.
      reply.header("cache-control", "private, no-cache");
      return reply.redirect(localPath(moved.location), 301);
    }
    const development = developmentBuilds.size > 0;
    const previewing = preview ? previewedParts(preview, set) : [];
    const { url, tracking } = splitTracking(request.url);

    const cached = !preview && !framed && !development;
    const visit = { set, origin, url, address: request.ip };
    const forward = (to: string | null): FastifyReply =>
      to === null ? standIns.refuse(reply, visit) : sendOn(reply, to, tracking);
    const known = cached && forwarder.isLikely(visit) ? await forwarder.unseen(visit) : undefined;
    if (known !== undefined) return forward(known);

    const render = async (isWanted: () => boolean): Promise<Page | undefined> => {
      const pageRequest = { url, origin, previewing, development, framed: framed !== undefined };
      const served = findRoute(set, url);
      const ticket = { part: served.part, first: isPrivateRoute(set, served) || !cached, isWanted };
      const passed = framed && frames.passedOn(request, framed);
      const rendered = await renderer.render(set, pageRequest, request.ip, ticket, passed);
      if (!rendered) return undefined;
      if (!preview && !framed) notices.dressAs(rendered.result);
      const policy = securityPolicy(rendered.result, set, development, context.cardOrigins);
      return new Page(rendered, policy, served);
    };
    const visitor = { address: request.ip, isWaiting: () => !request.socket.destroyed };
    const key = `${set.key} ${origin} ${url}`;
    const tellJudge = (conduct: Conduct): void => {
      if (cached) judge.served(request, set, { url, origin }, conduct);
    };
    const answer = cached ? cache.get(key, visitor, render) : render(visitor.isWaiting);
    const page = await answer.catch((error: unknown) => {
      if (error instanceof RenderError) tellJudge(error.conduct);
      throw error;
    });
    if (!page) {
      if (!cached) return standIns.refuse(reply, visit);
      const older = cache.older(key);
      // A blank page would show Page Not Found at an old address.
      const to = older || !visitor.isWaiting() ? undefined : await forwarder.unseen(visit);
      return to === undefined ? standIns.send(reply, visit, older) : forward(to);
    }
    context.observer?.served(request, page.served);
    standIns.note(url, page);
    if (cached) for (const id of page.ran) health.viewed(id);
    tellJudge(page.conduct);
    const to = await forwarder.instead(page, visit);
    if (to !== undefined) return forward(to);
    if (page.status === 404 && !preview && !framed) forwarder.missed(request, visit);

    const secret = (preview ?? framed) !== undefined || page.storage === "private";
    reply.header("cache-control", secret ? "private, no-store" : "private, no-cache");
    if (secret) reply.header("x-robots-tag", "noindex");
    const effort = renderer.pool.queued > 0 ? "quick" : "tight";
    if (page.location === undefined) return sendPage(reply, page, effort);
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
  const lineup = releases.current;
  if (preview) {
    const candidates = await Promise.all(preview.releases.map((id) => store.get(id)));
    return lineup.live.with(candidates, preview.assignment);
  }
  return lineup.withCanaries(drawCanaries(lineup.table.canaries, reply, origin));
}

function previewedParts({ releases }: Preview, set: ReleaseSet): string[] {
  return (releases.length > 0 ? releases : set.releases.map(idOf)).map(({ part }) => part);
}
