import type { BrowserContext, Route } from "@playwright/test";
import type { ConsoleWatch } from "./console-watch";
import type { LocalShop } from "./local-shop";
import { enterPreview, previewLink } from "./preview";

export const FAULTS = ["404", "500", "html", "refused", "tampered", "hung"] as const;
export type Fault = (typeof FAULTS)[number];

const ANSWERS: Record<Fault, (route: Route) => Promise<void>> = {
  404: (route) => route.fulfill({ status: 404 }),
  500: (route) => route.fulfill({ status: 500 }),
  html: (route) =>
    route.fulfill({ contentType: "text/html", body: "<h1>Sign in to the Wi-Fi</h1>" }),
  refused: (route) => route.abort("connectionrefused"),
  tampered: async (route) => {
    const script = await (await route.fetch()).text();
    await route.fulfill({
      contentType: "text/javascript",
      body: `globalThis.tampered=true;${script}`,
    });
  },
  hung: async () => {},
};

/** Breaks, delays or swaps a part for one browser. Other visitors see nothing of it. */
export class RemoteFaults {
  private readonly held: Route[] = [];

  constructor(
    private readonly context: BrowserContext,
    private readonly errors: ConsoleWatch,
    private readonly shop: Pick<LocalShop, "url" | "deployToken">,
  ) {}

  /** Puts another build in place of its part's live release, on the server too, for this browser only. */
  async swap(buildFolder: string): Promise<void> {
    await enterPreview(
      this.context,
      await previewLink(this.shop.url, this.shop.deployToken, [buildFolder]),
    );
  }

  /** `file` narrows the fault, as to `remoteEntry.js`. Resolves to a function that mends it. */
  async break(part: string, fault: Fault, file = "*.js"): Promise<() => Promise<void>> {
    this.errors.allow(new RegExp(`/releases/${part}/|${part} did not load`));
    const pattern = `**/releases/${part}/*/${file}`;
    await this.context.route(pattern, (route) => {
      if (fault === "hung") this.held.push(route);
      return ANSWERS[fault](route);
    });
    return async () => {
      await Promise.all(this.held.splice(0).map((route) => route.abort("timedout")));
      await this.context.unroute(pattern);
    };
  }

  /** Holds a part's scripts back, as a slow network does. Resolves to a function that lets them go. */
  async delay(part: string): Promise<() => void> {
    let release = (): void => {};
    const released = new Promise<void>((resolve) => {
      release = resolve;
    });
    await this.context.route(`**/releases/${part}/*/*.js`, (route) =>
      released.then(() => route.continue()),
    );
    return release;
  }
}
