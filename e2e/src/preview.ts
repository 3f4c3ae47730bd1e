import type { BrowserContext } from "@playwright/test";
import { runPoshak } from "./command";

/** By the shop's address and token. A link lasts days, so a worker asks each shop once. */
const liveLinks = new Map<string, Promise<string>>();

/** Has the shop issue a preview of these build folders among its live releases, or of those alone. */
export async function previewLink(
  shopUrl: string,
  token: string | undefined,
  builds: string[] = [],
): Promise<string> {
  const env = { ...process.env, SHOP_URL: shopUrl, DEPLOY_TOKEN: token };
  const { code, stdout, stderr } = await runPoshak(["deploy", "--preview", ...builds], { env });
  const link = /http\S+/.exec(stdout)?.[0];
  if (code !== 0 || !link)
    throw new Error(`The shop gave no preview, and journeys need one: ${stderr}`);
  return link;
}

/**
 * Puts the browser in a preview, where orders use up no real stock. For a shop's plain address,
 * that takes a deploy token.
 */
export async function enterPreview(
  context: BrowserContext,
  address: string,
  token: string | undefined = process.env.DEPLOY_TOKEN,
): Promise<void> {
  const { origin, pathname } = new URL(address);
  const isLink = pathname.startsWith("/releases/preview/");
  const link = isLink ? address : await liveLink(origin, token);
  const reply = await context.request.get(link, { maxRedirects: 0 });
  if (reply.status() !== 303) throw new Error(`The preview link answered ${reply.status()}.`);
}

function liveLink(origin: string, token: string | undefined): Promise<string> {
  const key = `${origin} ${token}`;
  const link = liveLinks.get(key) ?? previewLink(origin, token);
  liveLinks.set(key, link);
  return link;
}
