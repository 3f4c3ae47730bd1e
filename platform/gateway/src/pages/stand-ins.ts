import type { FastifyReply } from "fastify";
import type { StandIn } from "../options";
import type { Services } from "../services";
import { BlankPages } from "./blank-pages";
import { findRoute } from "./find-route";
import { CROWDED, RETRY_AFTER } from "./notices";
import type { Page } from "./page";
import type { OlderCopy } from "./page-cache";
import { sendPage } from "./send-page";
import type { Visit } from "./visit";

const OLDEST_COPY_MS = 60_000;

/** What a visitor gets when the shop has no time to render their page. */
export class StandIns {
  readonly #blankPages: BlankPages;

  constructor(private readonly services: Services) {
    this.#blankPages = new BlankPages(services);
  }

  /** Told of each page that was sent, so that one with no route can have a blank page too. */
  note(url: string, { served, status }: Page): void {
    if (served.route === undefined && status === 200) this.#blankPages.learn(url);
  }

  /** The best that can be had: an older copy, a page for the browser to fill, or a refusal. */
  async send(reply: FastifyReply, visit: Visit, older?: OlderCopy): Promise<FastifyReply> {
    reply.header("cache-control", "private, no-store");
    if (reply.request.socket.destroyed) return this.#as("dropped", reply, visit).code(503).send();
    if (older && older.ageMs <= OLDEST_COPY_MS) {
      reply.header("age", Math.ceil(older.ageMs / 1000));
      return sendPage(this.#as("older", reply, visit), older.page, "quick");
    }
    // A browser fills the page from the API, which must have room for that.
    const isFillable = !this.services.context.isApiCrowded?.();
    const blank = isFillable ? await this.#blankPages.get(visit) : undefined;
    if (!blank) return this.refuse(reply, visit);
    // Browsers show it whatever its status, and crawlers keep what they had and come back later.
    return sendPage(this.#as("blank", reply, visit).headers(RETRY_AFTER), blank, "tight", 503);
  }

  refuse(reply: FastifyReply, visit: Visit): FastifyReply {
    return this.services.notices.send(
      this.#as("refusal", reply, visit).headers(RETRY_AFTER),
      CROWDED,
    );
  }

  #as(kind: StandIn, reply: FastifyReply, { set, url }: Visit): FastifyReply {
    const { observer } = this.services.context;
    observer?.served(reply.request, findRoute(set, url));
    observer?.stoodIn(kind);
    return reply.header("x-stand-in", kind);
  }
}
