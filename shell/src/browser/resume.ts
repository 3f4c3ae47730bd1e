import { createStore } from "poshak/shared/runtime/stored";
import { toast } from "react-hot-toast/headless";
import { messagesModule } from "../screen/directory";
import type { PageData } from "../screen/page-data";
import type { MessagesModule, ResumeModule } from "../screen/remote-modules";
import { after } from "../screen/screen";
import type { LoadModules } from "./federation";
import { frameLive } from "./frame-live";
import type { Navigation } from "./navigation";

/** How long a new document waits for the outcome. */
const PATIENCE_MS = 3000;
const READING_MS = 15_000;

/**
 * Runs each remote's `resume/<name>` for which this browser stores `personal:<name>`. Nobody else
 * fetches that code. One that fails is run again on the next page.
 */
export function resume(page: PageData, loadModules: LoadModules): Promise<unknown> {
  const { remotes, shop, locale } = page;
  const runs = remotes.flatMap((remote) =>
    Object.keys(remote.modules).map(async (name) => {
      const key = name.replace(/^resume\//, "personal:");
      if (key === name || !createStore({ key, read: Boolean }).get()) return;
      const loaded = await loadModules(remote, [name, messagesModule(remote, locale)]);
      const [module, words] = loaded as [ResumeModule, MessagesModule?];
      const news = await module.default({ shop, messages: words?.default });
      if (news) void frameLive.then(() => toast(news, { id: news, duration: READING_MS }));
    }),
  );
  return Promise.race([Promise.allSettled(runs), after(PATIENCE_MS, undefined)]);
}

/** Runs again on each later page, and when the shopper comes back to the tab. */
export function resumeOnArrival(navigation: Navigation, run: () => unknown): void {
  let last = navigation.shown.value.location.pathname;
  navigation.shown.subscribe(({ location: { pathname } }) => {
    if (pathname !== last) run();
    last = pathname;
  });
  document.addEventListener("visibilitychange", () => document.hidden || run());
}
