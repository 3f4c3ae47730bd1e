import { ADMIN_API, CSRF_HEADER, type Staff } from "@poshak/admin-contracts/staff";
import type { FastifyRequest } from "fastify";
import type { ShopData, Subject } from "../kernel/context";
import { Refusal } from "../kernel/refusal";
import { findSignedIn, SESSION_COOKIE } from "./sessions";

declare module "fastify" {
  interface FastifyRequest {
    /** Whoever is signed in. Set only under `/api/v1/admin`. */
    staff: Staff;
  }
  interface FastifyContextConfig {
    ownerOnly?: boolean;
    /** Opens an admin route to the signed-out. Only the ways of signing in need it. */
    signedOut?: boolean;
  }
}

/**
 * Closes every admin route before its body is read. It goes by the route that matched and not by
 * the address as sent, so no spelling of an address gets around it.
 */
export const guardAdminRoutes: Subject = (app, context) => {
  app.decorateRequest("staff");
  app.addHook("onRequest", async (request, reply) => {
    const { url, config } = request.routeOptions;
    if (!url?.startsWith(ADMIN_API)) return;
    reply.header("cache-control", "no-store");
    if (!config.signedOut) request.staff = await identify(context, request);
    refuseForgery(request);
    if (config.ownerOnly && request.staff.role !== "owner") {
      throw new Refusal("owner-only", "Only an owner can do this.", { status: 403 });
    }
  });
};

async function identify(shop: ShopData, request: FastifyRequest): Promise<Staff> {
  const token = request.cookies[SESSION_COOKIE];
  const staff = token ? await findSignedIn(shop, token) : undefined;
  if (!staff) throw new Refusal("signed-out", "Sign in to continue.", { status: 401 });
  return staff;
}

function refuseForgery({ method, headers }: FastifyRequest): void {
  if (method === "GET" || method === "HEAD") return;
  // Browsers send this only over HTTPS, and scripts not at all.
  const site = headers["sec-fetch-site"] ?? "same-origin";
  if (site === "same-origin" && CSRF_HEADER in headers) return;
  throw new Refusal(
    "cross-site",
    `A change must come from the back office, or carry the header ${CSRF_HEADER}.`,
    { status: 403 },
  );
}
