import type { ReleaseId } from "@poshak/gateway/release";
import { MANIFEST_FILE } from "poshak/internal/federation/release";
import * as z from "zod/mini";
import { callShop } from "../releases/call-shop";

const claimsSchema = z.object({
  routes: z.array(z.object({ path: z.string() })),
  links: z.optional(z.object({ redirects: z.record(z.string(), z.string()) })),
});

/** The routes that a kept release answers, with a page or a redirect. */
export async function routesOf({ part, release }: ReleaseId): Promise<string[]> {
  const path = `/${part}/${release}/${MANIFEST_FILE}`;
  const { routes, links } = await callShop({ method: "GET", path }, claimsSchema);
  return [...routes.map((route) => route.path), ...Object.keys(links?.redirects ?? {})];
}
