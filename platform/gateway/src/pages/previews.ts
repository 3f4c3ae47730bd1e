import type { FastifyInstance, FastifyRequest } from "fastify";
import { LEAVE_PREVIEW_PATH } from "poshak/internal/federation/release-path";
import type { GatewayContext } from "../options";
import type { ReleaseId } from "../release";
import type { Assignment } from "../settings/stored-settings";
import { readCookie, setCookie } from "./cookies";
import { type Notices, PREVIEW_ENDED } from "./notices";
import type { Tickets } from "./tickets";

const PREVIEW_COOKIE = "poshak_preview";
const ENTER_PATH = "/releases/preview/";
const DAY_MS = 86_400_000;
const LIFETIME_MS = 3 * DAY_MS;
/** A tab left open in an expired preview must not begin to place real orders. */
const GRACE_MS = 7 * DAY_MS;

export interface Preview {
  releases: ReleaseId[];
  /** Settings that only its holder gets. */
  assignment?: Assignment | undefined;
  expiresAt: number;
}

/** A preview is a signed list of releases. Its link moves it into the holder's cookie. */
export class Previews {
  constructor(
    private readonly context: GatewayContext,
    private readonly notices: Notices,
    private readonly tickets: Tickets<Preview>,
  ) {}

  create(shown: Omit<Preview, "expiresAt">, origin: string): { url: string; expiresAt: number } {
    const preview: Preview = { ...shown, expiresAt: this.context.now() + LIFETIME_MS };
    const ticket = this.tickets.write(preview);
    return { url: origin + ENTER_PATH + ticket, expiresAt: preview.expiresAt };
  }

  /** The visitor's preview, which may have just expired. */
  heldBy(request: FastifyRequest): Preview | undefined {
    const preview = this.tickets.read(readCookie(request, PREVIEW_COOKIE));
    return preview && preview.expiresAt + GRACE_MS > this.context.now() ? preview : undefined;
  }

  hasExpired({ expiresAt }: Preview): boolean {
    return expiresAt <= this.context.now();
  }

  addRoutes(app: FastifyInstance): void {
    const { publicUrl } = this.context;
    // The link is a secret, so its requests are not logged.
    const unlogged = { logLevel: "silent" } as const;
    app.get<{ Params: { "*": string } }>(`${ENTER_PATH}*`, unlogged, (request, reply) => {
      // What follows the ticket is the page to open, as when a path is appended to the link.
      const [ticket = "", ...page] = request.params["*"].split("/");
      const preview = this.tickets.read(ticket);
      if (!preview || this.hasExpired(preview)) return this.notices.send(reply, PREVIEW_ENDED);
      const maxAge = (LIFETIME_MS + GRACE_MS) / 1000;
      setCookie(reply, publicUrl(request), { name: PREVIEW_COOKIE, value: ticket, maxAge });
      const path = `/${page.filter(Boolean).map(encodeURIComponent).join("/")}`;
      return reply.header("cache-control", "no-store").redirect(path, 303);
    });
    app.get(LEAVE_PREVIEW_PATH, (request, reply) => {
      setCookie(reply, publicUrl(request), { name: PREVIEW_COOKIE, value: "", maxAge: 0 });
      return reply.header("cache-control", "no-store").redirect("/", 303);
    });
  }
}
