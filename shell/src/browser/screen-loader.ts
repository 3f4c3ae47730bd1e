import { splitLocale } from "poshak/shared/contracts/locale";
import type { Shop } from "poshak/shared/contracts/shop";
import type { Detour } from "poshak/shared/page/loader";
import { api } from "poshak/shared/runtime/api";
import { session } from "poshak/shared/runtime/session";
import type { Path } from "react-router-dom";
import type { PageData } from "../screen/page-data";
import { type Area, NOT_FOUND, type Outcome, planScreen, type Screen } from "../screen/screen";
import type { BrowserRemotes } from "./browser-remotes";

/** How long data fetched ahead of a tap may be used. */
const PREFETCH_LIFE_MS = 5000;

export type Loads = Map<string, Promise<Outcome | Detour>>;

/** Turns addresses into screens and loads their areas, now or ahead of a tap. */
export class ScreenLoader {
  shop: Shop;
  shopKnown: boolean;
  private readonly ahead = new Map<string, Loads>();

  constructor(
    private readonly page: PageData,
    private readonly remotes: BrowserRemotes,
  ) {
    this.shop = page.shop;
    this.shopKnown = page.shopKnown;
  }

  /** Not found when the address is in another language or across the frame from this document. */
  plan({ pathname }: Path): Screen {
    const { locale, path } = splitLocale(pathname);
    const screen = planScreen(this.page.remotes, path);
    return locale === this.page.locale && screen.frame === this.page.screen.frame
      ? screen
      : NOT_FOUND;
  }

  /** Starts the areas' loaders. The result is keyed by area folder. */
  load(address: Path, areas: Area[]): Loads {
    const args = {
      path: splitLocale(address.pathname).path,
      params: this.plan(address).params,
      query: new URLSearchParams(address.search),
      locale: this.page.locale,
      api,
      userId: session.get().userId,
    };
    const known = this.knownShop();
    return new Map(
      areas.map((area) => [
        area.folder,
        known.then((shop) => this.remotes.load(area, { ...args, shop })),
      ]),
    );
  }

  /** Only pages that are the same for everyone have their data fetched ahead; all get their code. */
  prefetch(address: Path): void {
    const key = address.pathname + address.search;
    const { areas, cache } = this.plan(address);
    if (!cache) for (const area of areas) void this.remotes.load(area);
    if (!cache || this.ahead.has(key)) return;
    this.ahead.set(key, this.load(address, areas));
    setTimeout(() => this.ahead.delete(key), PREFETCH_LIFE_MS);
  }

  /** `path` has no language prefix. */
  prefetchCode(path: string): void {
    for (const area of planScreen(this.page.remotes, path).areas) void this.remotes.load(area);
  }

  takePrefetched({ pathname, search }: Path): Loads | undefined {
    const loads = this.ahead.get(pathname + search);
    this.ahead.delete(pathname + search);
    return loads;
  }

  /** Asks again for the shop's settings if the API was down when the document was made. */
  private async knownShop(): Promise<Shop> {
    if (this.shopKnown) return this.shop;
    const module = await import("../screen/load-shop").catch(() => undefined);
    const answer = await module?.loadShop(api);
    if (answer?.shopKnown) Object.assign(this, answer);
    return this.shop;
  }
}
