import proxy from "@fastify/http-proxy";
import type { ShopData } from "@poshak/api/core/context";
import { serveDemoClip } from "@poshak/api/demo/serve-demo-clip";
import type { FastifyInstance, FastifyReply, FastifyRequest } from "fastify";
import { describePlainShop, type ShopIdentity } from "./describe-plain-shop";

const TIMEOUT_MS = 15_000;

/** What a Poshak backend serves besides its calls. Any other backend answers 404. */
const PREFIXES = ["/api", "/photos", "/feeds", "/robots.txt", "/sitemap.xml", "/sitemaps"];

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
  // Another backend cannot tell a test order from a real one.
  app.addHook("onRequest", async (request: FastifyRequest, reply: FastifyReply) => {
    if (!changesOrder(request) || !isPreview(request)) return;
    return reply.send({
      Issuccess: false,
      Code: "preview",
      Message: "Orders cannot be placed in this preview.",
    });
  });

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

/** The router has decoded the path already, but a query may hold a stray `%`. */
function changesOrder({ method, url }: FastifyRequest): boolean {
  return method === "POST" && /\/order\//i.test(decodeURI(url.replace(/[?#].*/s, "")));
}
