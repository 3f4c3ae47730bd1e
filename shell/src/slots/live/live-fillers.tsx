import type { ReactNode } from "react";
import type { Path } from "react-router-dom";
import type { BrowserRemotes } from "../../browser/browser-remotes";
import type { Navigation } from "../../browser/navigation";
import type { ReportError } from "../../browser/report-errors";
import type { ScreenLoader, Serve } from "../../browser/screen-loader";
import { CATALOG_BLOCK, CONTENT_BLOCK } from "../../home/block-slots";
import type { Messages } from "../../messages/en";
import type { PageData } from "../../screen/page-data";
import { placesOf, vitalPlaces } from "../place";
import type { LiveFiller, LiveFillerProps } from "../slot-host";
import { FillerLoads } from "./filler-loads";
import { FreshFiller } from "./fresh-filler";
import { ServedFiller } from "./served-filler";

/** The parts of the running shell that fillers need. */
export interface Tab {
  page: PageData;
  messages: Messages;
  remotes: BrowserRemotes;
  loader: ScreenLoader;
  navigation: Navigation;
  report: ReportError;
}

export interface LiveFillers {
  Filler: LiveFiller;
  prepare(address: Path, serve: Serve | undefined): void;
  /** Runs the loaders of the fillers that are awake again. */
  reload(): Promise<unknown>;
}

export interface RunningProps extends LiveFillerProps {
  tab: Tab;
  loads: FillerLoads;
}

export function liveFillers(tab: Tab, awaited: Promise<unknown>[]): LiveFillers {
  const loads = new FillerLoads(tab, awaited);
  return {
    Filler(props): ReactNode {
      const Filler = props.served?.status === "ready" ? ServedFiller : FreshFiller;
      return <Filler {...props} tab={tab} loads={loads} />;
    },
    prepare(address, serve) {
      // The slots of any other page are known only once it renders.
      const isHome = tab.loader.plan(address).kind === "home";
      const { slots } = tab.page;
      if (isHome && tab.loader.shop.features.blocks) {
        const drawers = [CONTENT_BLOCK, CATALOG_BLOCK].flatMap((name) => placesOf(slots, { name }));
        loads.offer(address, serve?.(drawers));
        for (const place of drawers) tab.remotes.prefetch(place);
        return;
      }
      const known = isHome ? vitalPlaces(slots) : [];
      loads.offer(address, serve?.(known));
      for (const place of known) loads.start(place, address);
    },
    reload: () => loads.reload(),
  };
}
