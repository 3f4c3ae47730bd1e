import { enterPreview } from "../../preview";
import { test as base } from "../../test";
import { Backend } from "./backend";
import { NEEDS_ROUTE } from "./crossing";
import { Deployment } from "./deployment";
import { standInForOutsideMedia } from "./outside-media";
import { requestApi } from "./request-api";
import { Shopper } from "./shopper";
import { Wares } from "./wares";

interface AnywhereFixtures {
  deployment: Deployment;
  backend: Backend;
  wares: Wares;
  shopper: Shopper;
}

/** These journeys run in a preview on a local shop too, so that they do the same everywhere. */
export const test = base.extend<AnywhereFixtures>({
  async context({ context, target }, use) {
    await standInForOutsideMedia(context, target.url);
    await use(context);
  },
  deployment: [
    async ({ context, target }, use, { annotations }) => {
      if (!process.env.BASE_URL) await enterPreview(context, target.url, target.deployToken);
      const deployment = await Deployment.read(context.request);
      for (const { type, description = "" } of [...annotations]) {
        if (type === NEEDS_ROUTE) deployment.needRoute(description);
      }
      await use(deployment);
    },
    { auto: true },
  ],
  backend: ({ context }, use) => use(new Backend(requestApi(context.request))),
  wares: ({ context }, use) => use(new Wares(requestApi(context.request))),
  shopper: ({ page }, use) => use(new Shopper(page)),
});
