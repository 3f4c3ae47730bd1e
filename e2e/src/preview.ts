import type { BrowserContext } from "@playwright/test";
import { runPoshak } from "./command";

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
 * that takes `DEPLOY_TOKEN`.
 */
export async function enterPreview(context: BrowserContext, address: string): Promise<void> {
  const { origin, pathname } = new URL(address);
  const isLink = pathname.startsWith("/releases/preview/");
  const link = isLink ? address : await previewLink(origin, process.env.DEPLOY_TOKEN);
  await context.request.get(link, { failOnStatusCode: true });
}
