import { createPath, type Navigator } from "react-router-dom";
import { App } from "../app/app";
import type { AreaHost } from "../app/area-host";
import type { SurroundingsProps } from "../app/surroundings";
import { pageFinder } from "../screen/directory";
import type { PageData } from "../screen/page-data";
import { type Area, type Screen, WAITING, withOutcome } from "../screen/screen";
import { type Prerendered, prerender } from "./prerender";
import type { ServerFillers } from "./server-fillers";
import type { ServerRemotes } from "./server-remotes";

export interface Markup extends Prerendered {
  /** As drawn: an area whose view threw is waiting again. */
  screen: Screen;
}

const nothing = (): void => {};

const stillNavigator: Navigator = {
  createHref: (to) => (typeof to === "string" ? to : createPath(to)),
  go: nothing,
  push: nothing,
  replace: nothing,
};

export async function renderMarkup(
  page: PageData,
  messages: unknown,
  remotes: ServerRemotes,
  fillers: ServerFillers,
): Promise<Markup> {
  // React draws depth first, so an error belongs to the area that was entered last.
  let entered: Area | undefined;
  let { screen } = page;
  const host: AreaHost = {
    readCode(area) {
      entered = area;
      return remotes.code(area);
    },
    releaseOf: (part) => page.remotes.find(({ name }) => name === part)?.release,
    serverHtml: () => undefined,
    started: nothing,
    failed: nothing,
    fillers: fillers.host(page, () => around),
  };
  const { pathname, search, shop, locale, origin } = page;
  const around: SurroundingsProps = {
    environment: {
      shop,
      locale,
      origin,
      reload: async () => {},
      hasPage: pageFinder(page.remotes),
    },
    messages,
    navigator: stillNavigator,
    host,
    location: { pathname, search, hash: "", state: null, key: "default" },
  };
  const app = <App {...around} shopKnown={page.shopKnown} screen={screen} pending={false} />;
  const markup = await prerender(app, {
    onError(error) {
      if (!entered) return;
      remotes.blame(entered, error);
      screen = withOutcome(screen, entered.folder, WAITING);
    },
  });
  if (screen === page.screen) return { ...markup, screen };
  fillers.rendered.length = 0;
  return renderMarkup({ ...page, screen }, messages, remotes, fillers);
}
