import { text } from "node:stream/consumers";
import type { ReactNode } from "react";
import { prerenderToNodeStream } from "react-dom/static";
import { createPath, type Navigator } from "react-router-dom";
import { App } from "../app/app";
import type { AreaHost } from "../app/area-host";
import type { PageData } from "../screen/page-data";
import { type Area, type Screen, WAITING, withOutcome } from "../screen/screen";
import type { ServerRemotes } from "./server-remotes";

export interface Markup {
  /** The title, meta and link tags that React lifts out of the tree. */
  head: string;
  body: string;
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
    retry: async () => {},
  };
  const { prelude } = await prerenderToNodeStream(tree(page, messages, host), {
    // Otherwise a large area is sent hidden, to be revealed by a script.
    progressiveChunkSize: Number.POSITIVE_INFINITY,
    onError(error) {
      if (!entered) return;
      remotes.blame(entered, error);
      screen = withOutcome(screen, entered.folder, WAITING);
    },
  });
  const html = await text(prelude);
  if (screen !== page.screen) return renderMarkup({ ...page, screen }, messages, remotes);
  const bodyStart = html.indexOf("<div");
  return { head: html.slice(0, bodyStart), body: html.slice(bodyStart), screen };
}

function tree(page: PageData, messages: unknown, host: AreaHost): ReactNode {
  const { pathname, search, shop, locale, origin, screen } = page;
  return (
    <App
      environment={{ shop, locale, origin, reload: async () => {} }}
      messages={messages}
      navigator={stillNavigator}
      host={host}
      shopKnown={page.shopKnown}
      location={{ pathname, search, hash: "", state: null, key: "default" }}
      screen={screen}
      pending={false}
    />
  );
}
