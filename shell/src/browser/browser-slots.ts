import type { Path } from "react-router-dom";
import type { PageData } from "../screen/page-data";
import { after, WAITING } from "../screen/screen";
import type { LiveFillers, Tab } from "../slots/live/live-fillers";
import { FILLER_GRACE_MS } from "../slots/place";
import type { SlotHost } from "../slots/slot-host";
import { pageLive } from "./page-live";
import type { Serve } from "./screen-loader";

/** One object, so that React never finds the markup changed. */
const KEPT = { __html: "" };

export interface BrowserSlots extends SlotHost {
  /** Gets ready for the fillers of a page that the shopper may move to. */
  prepare(address: Path, serve?: Serve): void;
  reload(): Promise<unknown> | undefined;
}

/** All that runs a filler is fetched apart from the shell, and after the page's own script. */
export function browserSlots(page: PageData, tab: () => Tab): BrowserSlots {
  let fillers: LiveFillers | undefined;
  let isPageLive = false;
  /** Ends when the code is here or a move has waited long enough for it. */
  let arriving: Promise<unknown> | undefined;
  const awaited: Promise<unknown>[] = [];
  const load = (): Promise<LiveFillers | undefined> =>
    import(/* webpackChunkName: "fillers" */ "../slots/live/live-fillers").then(
      (code) => (fillers ??= code.liveFillers(tab(), awaited)),
      // The next move tries again.
      () => undefined,
    );
  void pageLive.then(() => {
    isPageLive = true;
  });

  function prepare(address: Path, serve?: Serve): void {
    if (Object.keys(page.slots).length === 0) return;
    const loading = load().then(() => fillers?.prepare(address, serve));
    arriving = Promise.race([loading, after(FILLER_GRACE_MS, undefined)]).then(() => {
      arriving = undefined;
    });
  }
  // A page that the server left to the browser is shown as after a move.
  if (page.screen.areas[0]?.outcome.status === "waiting") prepare(location);

  return {
    slots: page.slots,
    outlined: page.outlined,
    awaited,
    served: ({ key }) => ({ outcome: page.fillers[key] ?? WAITING, html: KEPT }),
    live({ vital, deferred }) {
      if (fillers) return fillers.Filler;
      if (arriving && !deferred) awaited.push(arriving);
      return vital || isPageLive ? load() : pageLive.then(load);
    },
    prepare,
    reload: () => fillers?.reload(),
  };
}
