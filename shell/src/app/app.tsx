import "poshak/shared/styles/tokens.css";
import "poshak/shared/styles/base.css";
import { localePrefix } from "poshak/shared/contracts/locale";
import {
  MessagesContext,
  PageContext,
  type PageEnvironment,
} from "poshak/shared/runtime/page-context";
import type { ReactNode } from "react";
import { type Location, type Navigator, Router } from "react-router-dom";
import favicon from "../frame/favicon.svg";
import { Frame } from "../frame/frame";
import { Toaster } from "../frame/toaster";
import { Home } from "../home/home";
import { NotFound } from "../not-found/not-found";
import type { Screen } from "../screen/screen";
import { type AreaHost, AreaHostContext } from "./area-host";
import { NavigationStatus } from "./navigation-status";
import { RemoteArea } from "./remote-area";
import { UnknownShopNotice } from "./unknown-shop-notice";

interface ScreenProps {
  location: Location;
  screen: Screen;
  /** The next screen is loading. */
  pending: boolean;
}

interface AppProps extends ScreenProps {
  environment: PageEnvironment;
  messages: unknown;
  navigator: Navigator;
  host: AreaHost;
  shopKnown: boolean;
  /** Read aloud on arriving at a new page. */
  announcement?: string;
}

/** The one tree that the server renders and the browser hydrates. */
export function App({
  environment,
  messages,
  navigator,
  host,
  shopKnown,
  announcement,
  ...shown
}: AppProps): ReactNode {
  const content = (
    <>
      {!shopKnown && <UnknownShopNotice screen={shown.screen} />}
      <ScreenContent {...shown} />
    </>
  );
  return (
    <PageContext value={environment}>
      <MessagesContext value={messages}>
        <AreaHostContext value={host}>
          <Router
            basename={localePrefix(environment.locale)}
            location={shown.location}
            navigator={navigator}
          >
            <div data-area="frame">{shown.screen.frame ? <Frame>{content}</Frame> : content}</div>
            {!shown.screen.frame && <link rel="icon" href={favicon} />}
            <Toaster />
            <NavigationStatus pending={shown.pending} announcement={announcement} />
          </Router>
        </AreaHostContext>
      </MessagesContext>
    </PageContext>
  );
}

function ScreenContent({ location, screen, pending }: ScreenProps): ReactNode {
  const draw = (folder: string | undefined): ReactNode => {
    const area = screen.areas.find((candidate) => candidate.folder === folder);
    return area && <RemoteArea key={location.pathname + area.folder} area={area} busy={pending} />;
  };
  if (screen.kind === "not-found") return <NotFound />;
  if (screen.kind === "home") return <Home slot={(name) => draw(`slots/${name}`)} />;
  return draw(screen.areas[0]?.folder);
}
