import { use } from "react";
import type { AreaHost } from "../app/area-host";
import { markLive } from "../early/live-areas";
import type { Screen } from "../screen/screen";
import type { SlotHost } from "../slots/slot-host";
import type { BrowserRemotes } from "./browser-remotes";
import type { Navigation } from "./navigation";
import type { ReportError } from "./report-errors";

export function browserHost(
  remotes: BrowserRemotes,
  navigation: Navigation,
  report: ReportError,
  fillers: SlotHost,
): AreaHost {
  const first = navigation.shown.value;
  const captured = captureServerHtml(first.screen);
  navigation.shown.subscribe(({ location }) => location === first.location || captured.clear());
  return {
    readCode: (area) => use(remotes.code(area)),
    releaseOf: (part) => remotes.remoteOf({ part }).release,
    serverHtml: ({ folder }) => captured.get(folder),
    started: ({ folder }) => markLive(folder),
    failed: ({ part }, error) => report(part, error),
    fillers,
  };
}

/** Taken before hydration, since React erases an area's HTML when its remote fails. */
function captureServerHtml({ areas }: Screen): Map<string, string> {
  const drawn = areas.filter(({ outcome }) => outcome.status === "ready");
  return new Map(
    drawn.map(({ folder }) => [
      folder,
      document.querySelector(`[data-area="${folder}"]`)?.innerHTML ?? "",
    ]),
  );
}
