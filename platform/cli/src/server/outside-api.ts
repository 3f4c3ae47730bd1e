import proxy from "@fastify/http-proxy";
import { PREVIEW_PATH } from "@poshak/admin-contracts/documents";
import { RELEASES_PATH } from "@poshak/admin-contracts/releases";
import { serveDemoClip } from "@poshak/api/demo/serve-demo-clip";
import type { ShopData } from "@poshak/api/kernel/context";
import type { FastifyInstance, FastifyReply, FastifyRequest, RouteHandlerMethod } from "fastify";
import type { ProblemDetails } from "poshak/internal/contracts/problem";
import { describePlainShop, type ShopIdentity } from "./describe-plain-shop";

const TIMEOUT_MS = 15_000;

/** What a Poshak backend serves besides its calls. Any other backend answers 404. */
const PREFIXES = ["/api", "/photos", "/feeds", "/robots.txt", "/sitemap.xml", "/sitemaps"];

const RELEASES_ELSEWHERE: ProblemDetails = {
  status: 409,
  code: "outside-api",
  detail: "This shop's logins belong to another backend. Use the poshak commands for its releases.",
  problems: [],
};

const DRAFT_ELSEWHERE: ProblemDetails = {
  ...RELEASES_ELSEWHERE,
  detail: "This shop's draft belongs to another backend. Preview it in that one's back office.",
};

interface OutsideApiOptions {
  shop: ShopData;
  address: string;
  identity: ShopIdentity;
  isPreview(request: FastifyRequest): boolean;
}

/** Passes API calls on to the backend at `API_URL`, so that browsers still see one origin. */
export async function outsideApi(
  app: FastifyInstance,
  { shop, address, identity, isPreview }: OutsideApiOptions,
): Promise<void> {
  // Another backend cannot tell a test from a real order or message.
  app.addHook("onRequest", async (request: FastifyRequest, reply: FastifyReply) => {
    const answer = previewAnswer(request);
    if (answer && isPreview(request)) return reply.send(answer);
  });

  // That backend's releases, if it has any, are not the ones behind this shop's pages.
  for (const path of [RELEASES_PATH, `${RELEASES_PATH}/*`]) {
    app.all(path, refusing(RELEASES_ELSEWHERE));
  }
  // Its pass would mean nothing to this shop's gateway.
  app.post(PREVIEW_PATH, refusing(DRAFT_ELSEWHERE));

  serveDemoClip(app, shop);
  describePlainShop(app, identity);

  const { origin, pathname } = new URL(address);
  for (const prefix of PREFIXES) {
    await app.register(proxy, {
      upstream: origin,
      // Its lines would hold whole addresses.
      disableRequestLogging: true,
      prefix,
      rewritePrefix: pathname.replace(/\/$/, "") + prefix,
      undici: { headersTimeout: TIMEOUT_MS, bodyTimeout: TIMEOUT_MS },
      replyOptions: {
        rewriteRequestHeaders: (request, headers) => ({
          ...headers,
          "x-forwarded-for": request.ip,
        }),
      },
    });
  }
}

function refusing(problem: ProblemDetails): RouteHandlerMethod {
  return (_request, reply) =>
    reply.code(problem.status).type("application/problem+json").send(JSON.stringify(problem));
}

/** The router has decoded the path already, but a query may hold a stray `%`. */
function previewAnswer({ method, url }: FastifyRequest): object | undefined {
  if (method !== "POST") return undefined;
  const path = decodeURI(url.replace(/[?#].*/s, ""));
  if (/\/order\//i.test(path)) {
    const Message = "Orders cannot be placed in this preview.";
    return { Issuccess: false, Code: "preview", Message };
  }
  if (/\/(AddContact|AddSubscription)\b/i.test(path)) {
    return { Issuccess: true, Message: "This is a preview, so nothing was sent." };
  }
  return undefined;
}
