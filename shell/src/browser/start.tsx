import { hydrateRoot } from "react-dom/client";
import en from "../messages/en";
import { PAGE_DATA_ID, type PageData, ROOT_ID } from "../screen/page-data";
import { BrowserApp } from "./browser-app";
import { browserHost } from "./browser-host";
import { BrowserRemotes } from "./browser-remotes";
import { Navigation } from "./navigation";
import { prefetchLikely } from "./prefetch-likely";
import { prefetchOnIntent } from "./prefetch-on-intent";
import { reportErrors } from "./report-errors";
import { ScreenLoader } from "./screen-loader";
import { rememberPlaces } from "./use-arrival";

async function start(root: HTMLElement, page: PageData): Promise<void> {
  const report = reportErrors(page);
  const remotes = new BrowserRemotes(page, report);
  const loader = new ScreenLoader(page, remotes);
  const navigation = new Navigation(page, loader);
  const host = browserHost(remotes, navigation, report);
  for (const area of page.screen.areas) remotes.code(area);

  const messages = page.locale === "bn" ? (await import("../messages/bn")).default : en;
  hydrateRoot(root, <BrowserApp {...{ page, messages, host, loader, navigation }} />, {
    // React wraps what went wrong during hydration in an error that says only that it recovered.
    onRecoverableError: (error) => console.error((error as { cause?: unknown }).cause ?? error),
    onUncaughtError(error) {
      console.error(error);
      report(page.shell.name, error);
    },
  });
  rememberPlaces(navigation);
  prefetchOnIntent(loader);
  prefetchLikely(loader, navigation);
}

const root = document.getElementById(ROOT_ID);
const data = document.getElementById(PAGE_DATA_ID)?.textContent;
if (root && data) void start(root, JSON.parse(data));
