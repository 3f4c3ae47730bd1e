import { readFile } from "node:fs/promises";
import { join } from "node:path";
import type { BrowserContext, Route } from "@playwright/test";
import { MANIFEST_FILE } from "poshak/internal/federation/release";
import type { ConsoleWatch } from "./console-watch";
import type { LocalShop } from "./local-shop";
import { enterPreview, previewLink } from "./preview";

export const FAULTS = ["404", "500", "html", "refused", "tampered", "hung"] as const;
export type Fault = (typeof FAULTS)[number];

/** Ends one fault, and leaves any others in place. */
export type Mend = () => Promise<void>;

type Answer = (route: Route) => Promise<void>;

const ANSWERS: Record<Exclude<Fault, "hung">, Answer> = {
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
};

/**
 * Breaks, delays or swaps parts and API calls for one browser. Other visitors see nothing of it.
 * Faults stack: where two meet one request, the later acts first.
 */
export class RemoteFaults {
  private readonly swapped: string[] = [];

  constructor(
    private readonly context: BrowserContext,
    private readonly errors: ConsoleWatch,
    private readonly shop: Pick<LocalShop, "url" | "deployToken">,
  ) {}

  /** Puts other builds in place of their parts' live releases, on the server too. */
  async swap(...buildFolders: string[]): Promise<void> {
    this.swapped.push(...buildFolders);
    await enterPreview(
      this.context,
      await previewLink(this.shop.url, this.shop.deployToken, await lastOfEachPart(this.swapped)),
    );
  }

  /** `file` narrows the fault, as to `remoteEntry.js`. */
  break(part: string, fault: Fault, file = "*.js"): Promise<Mend> {
    this.errors.allow(new RegExp(`/releases/${part}/|${part} did not load`));
    return this.fail(`**/releases/${part}/*/${file}`, fault);
  }

  /** Holds a part's scripts back, as a slow network does. Resolves to a function that lets them go. */
  delay(part: string): Promise<() => void> {
    return this.hold(`**/releases/${part}/*/*.js`);
  }

  /** Fails a call before it reaches the shop. `call` is any piece of its path, such as `AddOrder`. */
  failCall(call: string, fault: Exclude<Fault, "tampered"> = "500"): Promise<Mend> {
    return this.fail(this.provoke(call), fault);
  }

  /** Keeps a call waiting. Resolves to a function that lets it go on to the shop. */
  delayCall(call: string): Promise<() => void> {
    return this.hold(callPattern(call));
  }

  /** Lets a call do its work in the shop, and then loses the reply. */
  dropReply(call: string): Promise<Mend> {
    return this.answer(this.provoke(call), async (route) => {
      await route.fetch();
      await route.abort("connectionreset");
    });
  }

  /** Browsers log a call that fails. */
  private provoke(call: string): RegExp {
    const pattern = callPattern(call);
    this.errors.allow(pattern);
    return pattern;
  }

  private async fail(pattern: string | RegExp, fault: Fault): Promise<Mend> {
    if (fault !== "hung") return this.answer(pattern, ANSWERS[fault]);
    const held: Route[] = [];
    const mend = await this.answer(pattern, async (route) => void held.push(route));
    return async () => {
      await mend();
      await Promise.all(held.splice(0).map((route) => route.abort("timedout")));
    };
  }

  /** A mended fault stays routed, since removing a route would also let its waiting requests go. */
  private async answer(pattern: string | RegExp, answer: Answer): Promise<Mend> {
    let isMended = false;
    await this.context.route(pattern, (route) => (isMended ? route.fallback() : answer(route)));
    return async () => {
      isMended = true;
    };
  }

  private async hold(pattern: string | RegExp): Promise<() => void> {
    let release = (): void => {};
    const released = new Promise<void>((resolve) => {
      release = resolve;
    });
    await this.context.route(pattern, (route) => released.then(() => route.fallback()));
    return release;
  }
}

/** Matches under `/api/` only, and never in the query. */
function callPattern(call: string): RegExp {
  const piece = call.replace(/^\/?api\//, "").replace(/[.*+?^${}()|[\]\\]/g, "\\$&");
  return new RegExp(`/api(?=/)[^?\\s]*${piece}`);
}

async function lastOfEachPart(buildFolders: string[]): Promise<string[]> {
  const byPart = new Map<string, string>();
  for (const folder of buildFolders) {
    const { name } = JSON.parse(await readFile(join(folder, MANIFEST_FILE), "utf8"));
    byPart.set(name, folder);
  }
  return [...byPart.values()];
}
