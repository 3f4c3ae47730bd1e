import { splitLocale } from "poshak/shared/contracts/locale";
import type { Shop } from "poshak/shared/contracts/shop";
import type { Detour, LoaderArgs } from "poshak/shared/page/loader";
import { api } from "poshak/shared/runtime/api";
import { session } from "poshak/shared/runtime/session";
import type { Path } from "react-router-dom";
import type { PageData } from "../screen/page-data";
import {
  type Area,
  FAILED,
  HOME_FOLDER,
  NOT_FOUND,
  type Outcome,
  planScreen,
  type Screen,
} from "../screen/screen";
import type { BrowserRemotes } from "./browser-remotes";
import { grantedTo } from "./granted";
import { fetchServedPage, servedOutcome } from "./served-page";

/** How long data fetched ahead of a tap may be used. */
const PREFETCH_LIFE_MS = 5000;

export type Loads = Map<string, Promise<Outcome | Detour>>;

/** The data in the server's document for an address, if it is worth fetching for these areas. */
export type Serve = (areas: Area[]) => Promise<PageData | undefined> | undefined;

const keyOf = ({ pathname, search }: Path): string => pathname + search;

/** Turns addresses into screens and loads their areas, now or ahead of a tap. */
export class ScreenLoader {
  shop: Shop;
  shopKnown: boolean;
  private readonly ahead = new Map<string, Loads>();

  constructor(
    private readonly page: PageData,
    private readonly remotes: BrowserRemotes,
    private readonly prepareFillers: (address: Path, serve: Serve) => void,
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
    const args = this.argsFor(address);
    const loads = loadEach(areas, (area) =>
      this.remotes.load(area, () => this.runLoader(area, args)),
    );
    if (this.shop.features.blocks && this.plan(address).kind === "home") {
      const home = import("../home/load-home").then(
        async ({ loadHome }) => loadHome(await args, this.page.slots),
        () => FAILED,
      );
      loads.set(HOME_FOLDER, home);
    }
    return loads;
  }

  /** Loads the screen that the shopper is moving to, unless a prefetch has begun to. */
  open(address: Path, from: Path): Loads {
    const loads = this.ahead.get(keyOf(address)) ?? this.loadScreen(address, from);
    this.ahead.delete(keyOf(address));
    return loads;
  }

  /** Only pages that are the same for everyone have their data fetched ahead; all get their code. */
  prefetch(address: Path, from: Path): void {
    const key = keyOf(address);
    const { areas, cache } = this.plan(address);
    if (!cache) for (const area of areas) this.remotes.prefetch(area);
    if (!cache || this.ahead.has(key)) return;
    this.ahead.set(key, this.loadScreen(address, from));
    setTimeout(() => this.ahead.delete(key), PREFETCH_LIFE_MS);
  }

  /** `path` has no language prefix. */
  prefetchCode(path: string): void {
    for (const area of planScreen(this.page.remotes, path).areas) this.remotes.prefetch(area);
  }

  /**
   * A loader that has yet to be fetched would ask for its data a round trip late. So another page
   * that is the same for everyone takes its data from the server's document, beside its code.
   */
  private loadScreen(address: Path, from: Path): Loads {
    const { areas, cache } = this.plan(address);
    const { token, userId } = session.get();
    const canBeServed = cache && address.pathname !== from.pathname && !token && !userId;
    let served: ReturnType<Serve>;
    const serve: Serve = (wanted) => {
      const isLate = wanted.some((area) => this.remotes.lacksLoader(area));
      if (canBeServed && isLate && this.shopKnown) served ??= fetchServedPage(address);
      return served;
    };
    this.prepareFillers(address, serve);
    if (!serve(areas)) return this.load(address, areas);

    return loadEach(areas, (area) =>
      this.remotes.load(area, async () => {
        const outcome = servedOutcome(await served, area, this.remotes.remoteOf(area).release);
        if (outcome?.status === "ready") return outcome.data;
        return this.runLoader(area, this.argsFor(address));
      }),
    );
  }

  async runLoader(area: Area, args: Promise<LoaderArgs>): Promise<unknown> {
    const [loader, given] = await Promise.all([this.remotes.loader(area), args]);
    return loader?.({ ...given, ...grantedTo(this.remotes.remoteOf(area)) });
  }

  async argsFor(address: Path): Promise<LoaderArgs> {
    return {
      path: splitLocale(address.pathname).path,
      params: this.plan(address).params,
      query: new URLSearchParams(address.search),
      locale: this.page.locale,
      api,
      userId: session.get().userId,
      shop: await this.knownShop(),
    };
  }

  /** Asks again for the shop's settings if the API was down when the document was made. */
  async knownShop(): Promise<Shop> {
    if (this.shopKnown) return this.shop;
    const module = await import("../screen/load-shop").catch(() => undefined);
    const answer = await module?.loadShop(api);
    if (answer?.shopKnown) Object.assign(this, answer);
    return this.shop;
  }
}

function loadEach(areas: Area[], load: (area: Area) => Promise<Outcome | Detour>): Loads {
  return new Map(areas.map((area) => [area.folder, load(area)]));
}
