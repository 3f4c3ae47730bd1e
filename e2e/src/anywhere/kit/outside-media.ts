import type { BrowserContext } from "@playwright/test";

const GREY_PICTURE =
  '<svg xmlns="http://www.w3.org/2000/svg" width="800" height="1000" style="background:#ccc"/>';

/**
 * An imported catalogue links to pictures on other sites. Whether those answer says nothing about
 * a release, and a run should not show up in their logs.
 */
export async function standInForOutsideMedia(
  context: BrowserContext,
  shopUrl: string,
): Promise<void> {
  const shop = new URL(shopUrl).origin;
  await context.route(
    ({ origin }) => origin !== shop,
    (route) => {
      const kind = route.request().resourceType();
      if (kind === "image")
        return route.fulfill({ contentType: "image/svg+xml", body: GREY_PICTURE });
      return kind === "media" ? route.fulfill({ status: 204 }) : route.fallback();
    },
  );
}
