import { hydrateRoot } from "react-dom/client";
import { watchStarts } from "../events/watch-starts";
import en from "../messages/en";
import { PAGE_DATA_ID, type PageData, ROOT_ID } from "../screen/page-data";
import { BrowserApp } from "./browser-app";
import { browserHost } from "./browser-host";
import { BrowserRemotes } from "./browser-remotes";
import { browserSlots } from "./browser-slots";
import { closeDialogsOnBack } from "./dialog-entry";
import { connectFederation } from "./federation";
import { followCart } from "./follow-cart";
import { Navigation } from "./navigation";
import { prefetchLikely } from "./prefetch-likely";
import { prefetchOnIntent } from "./prefetch-on-intent";
import { reportErrors } from "./report-errors";
import { resume, resumeOnArrival } from "./resume";
import { ROOT_OPTIONS } from "./root-options";
import { ScreenLoader } from "./screen-loader";
import { rememberPlaces } from "./use-arrival";
import { watchIntents } from "./watch-intents";

async function start(root: HTMLElement, page: PageData): Promise<void> {
  const report = reportErrors(page);
  const loadModules = connectFederation(page);
  watchStarts(page, { loadModules, report });
  const resumed = resume(page, loadModules);
  const settleIntents = watchIntents(() => ({ page, messages, loadModules, report }), resumed);
  const remotes = new BrowserRemotes(page, report, loadModules, settleIntents);
  for (const area of page.screen.areas) remotes.code(area);

  // Before the slots, whose code may arrive first and read them.
  const messages =
    page.locale === "bn"
      ? (await import(/* webpackChunkName: "messages-bn" */ "../messages/bn")).default
      : en;
  const slots = browserSlots(page, () => ({ page, messages, remotes, loader, navigation, report }));
  const loader: ScreenLoader = new ScreenLoader(page, remotes, slots.prepare);
  const navigation: Navigation = new Navigation(page, loader);
  const host = browserHost(remotes, navigation, report, slots);
  const reload = async (): Promise<void> => {
    await Promise.all([slots.reload(), loader.knownShop().then(() => navigation.refresh())]);
  };

  hydrateRoot(root, <BrowserApp {...{ page, messages, host, loader, navigation, reload }} />, {
    ...ROOT_OPTIONS,
    onUncaughtError(error) {
      console.error(error);
      report(page.shell.name, error);
    },
  });
  followCart(messages.host.cartUnsaved);
  rememberPlaces(navigation);
  closeDialogsOnBack(navigation.shown);
  resumeOnArrival(navigation, () => resume(page, loadModules));
  prefetchOnIntent(loader);
  prefetchLikely(loader, navigation);
}

const root = document.getElementById(ROOT_ID);
const data = document.getElementById(PAGE_DATA_ID)?.textContent;
if (root && data) void start(root, JSON.parse(data));
