import { render } from "@testing-library/react";
import { PageRoute } from "poshak/internal/page/page-route";
import { publishPageView } from "poshak/internal/page/page-view";
import { type Locale, localePrefix, splitLocale } from "poshak/shared/contracts/locale";
import type { Shop } from "poshak/shared/contracts/shop";
import type { Granted } from "poshak/shared/page/granted";
import { isDetour, type LoaderArgs } from "poshak/shared/page/loader";
import { api } from "poshak/shared/runtime/api";
import {
  MessagesContext,
  NeedsContext,
  PageContext,
  type PageEnvironment,
} from "poshak/shared/runtime/page-context";
import { session } from "poshak/shared/runtime/session";
import { SlotContext } from "poshak/shared/runtime/slot";
import type { ReactNode } from "react";
import { Toaster } from "react-hot-toast";
import { createPath, type Navigator, Router, type To } from "react-router-dom";
import type { Part } from "../part";
import { importView } from "./load-view";
import { StandInSlot } from "./stand-in-slot";

/** What the shell would show: the view, its error view, Page Not Found, or another part's page. */
export type Outcome = "shown" | "failed" | "not-found" | "elsewhere";

export interface ShellOptions {
  remote: Part;
  shop: Shop;
  locale: Locale;
  granted: Granted;
  /** The remote's folder that draws a path, such as `pages/cart`, if any does. */
  find(path: string): { folder: string; params: LoaderArgs["params"]; base?: string } | undefined;
}

interface Screen {
  outcome: Outcome;
  content: ReactNode;
}

const hrefOf = (to: To): string => (typeof to === "string" ? to : createPath(to));

/** Gives one remote what the shell gives it, with no frame and no other remote. */
export class StandInShell {
  private readonly root = render(null);
  private readonly environment: PageEnvironment;
  private readonly navigator: Navigator = {
    createHref: hrefOf,
    push: (to, state) => void this.go(hrefOf(to), state, "pushState"),
    replace: (to, state) => void this.go(hrefOf(to), state),
    go() {
      throw new Error("Back and Forward need a real browser, so test them in a journey.");
    },
  };
  private screen: Screen = { outcome: "elsewhere", content: null };
  private visits = 0;
  private isDrawn = false;

  constructor(private readonly options: ShellOptions) {
    const { shop, locale } = options;
    const reload = async (): Promise<void> => void (await this.go(location.href));
    this.environment = { shop, locale, origin: location.origin, reload, hasPage: () => true };
  }

  /** As in the shell, the old screen stays until the next has loaded, and the latest move wins. */
  async go(
    href: string,
    state: { keepData?: boolean } | null = null,
    move: "pushState" | "replaceState" = "replaceState",
  ): Promise<Outcome> {
    const visit = ++this.visits;
    const address = new URL(href, location.href);
    const keepsData = state?.keepData && address.pathname === location.pathname;
    const next = keepsData ? this.screen : await this.load(address);
    if (visit !== this.visits || !this.root.container.isConnected) return this.screen.outcome;
    if ("to" in next) return this.go(localePrefix(this.options.locale) + next.to, null, move);

    const isNewPage = !this.isDrawn || (!keepsData && address.href !== location.href);
    this.isDrawn = true;
    history[move](state, "", address.href);
    this.screen = next;
    if (isNewPage) publishPageView([this.options.remote], address, next.outcome === "shown");
    this.draw(state);
    return next.outcome;
  }

  private async load({ pathname, searchParams }: URL): Promise<Screen | { to: string }> {
    const { remote, shop, locale, granted, find } = this.options;
    const { path } = splitLocale(pathname);
    const found = find(path);
    if (!found) return { outcome: "elsewhere", content: null };

    const load = await importView(remote, found.folder);
    const { userId } = session.get();
    const args = { path, params: found.params, query: searchParams, locale, shop, api, userId };
    try {
      const { View, messages, data } = await load({ ...args, ...granted });
      const isFiller = found.folder.startsWith("slots/");
      const content = (
        <MessagesContext value={messages}>
          <NeedsContext value={granted}>
            <PageRoute base={found.base} params={found.params}>
              <View key={found.base} data={data} {...(isFiller && { params: found.params })} />
            </PageRoute>
          </NeedsContext>
        </MessagesContext>
      );
      return { outcome: "shown", content };
    } catch (thrown) {
      // Testing Library prints the document when a query fails, so the cause is seen there.
      if (!isDetour(thrown)) return { outcome: "failed", content: `The loader threw ${thrown}` };
      return thrown.detour === "redirect" ? thrown : { outcome: "not-found", content: "Not found" };
    }
  }

  private draw(state: unknown): void {
    const { pathname, search, hash } = location;
    this.root.rerender(
      <PageContext value={this.environment}>
        <Router
          basename={localePrefix(this.options.locale)}
          location={{ pathname, search, hash, state, key: String(this.visits) }}
          navigator={this.navigator}
        >
          <SlotContext value={StandInSlot}>
            <main>{this.screen.content}</main>
          </SlotContext>
          <Toaster />
        </Router>
      </PageContext>,
    );
  }
}
