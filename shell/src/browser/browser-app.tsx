import { session } from "poshak/shared/runtime/session";
import { type ReactNode, startTransition, useEffect, useMemo, useState } from "react";
import { App } from "../app/app";
import type { AreaHost } from "../app/area-host";
import { markLive } from "../early/live-areas";
import { usePageViewed } from "../events/use-page-viewed";
import { pageFinder } from "../screen/directory";
import type { PageData } from "../screen/page-data";
import type { Navigation, Shown } from "./navigation";
import type { ScreenLoader } from "./screen-loader";
import { useArrival } from "./use-arrival";

interface Props {
  page: PageData;
  messages: unknown;
  host: AreaHost;
  loader: ScreenLoader;
  navigation: Navigation;
  reload(): Promise<void>;
}

export function BrowserApp(props: Props): ReactNode {
  const { page, messages, host, loader, navigation, reload } = props;
  const shown = useShown(navigation);
  const announcement = useArrival(shown);
  usePageViewed(page.remotes, shown);
  const { locale, origin, remotes } = page;
  const { shop } = loader;
  const environment = useMemo(
    () => ({ shop, locale, origin, reload, hasPage: pageFinder(remotes) }),
    [shop, locale, origin, reload, remotes],
  );

  useEffect(() => {
    markLive("frame");
    // The server's render was anonymous, and may have left areas to the browser.
    const { token, userId } = session.get();
    const stale = page.screen.areas.filter(
      ({ outcome }) => token || userId || outcome.status === "waiting",
    );
    if (stale.length > 0) void navigation.refresh(stale);
  }, [page, navigation]);

  return (
    <App
      environment={environment}
      messages={messages}
      navigator={navigation.navigator}
      host={host}
      shopKnown={loader.shopKnown}
      location={shown.location}
      screen={shown.screen}
      pending={shown.pending}
      announcement={announcement}
    />
  );
}

/** As transitions, so that a tap is answered at once, and a page is painted before its effects run. */
function useShown(navigation: Navigation): Shown {
  const [shown, setShown] = useState(navigation.shown.value);
  useEffect(() => {
    const subscription = navigation.shown.subscribe((next) =>
      startTransition(() => setShown(next)),
    );
    return () => subscription.unsubscribe();
  }, [navigation]);
  return shown;
}
