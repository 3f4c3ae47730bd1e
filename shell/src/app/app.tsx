import "poshak/shared/styles/tokens.css";
import "poshak/shared/styles/base.css";
import { PageRoute } from "poshak/internal/page/page-route";
import type { ReactNode } from "react";
import type { Location } from "react-router-dom";
import { Frame } from "../frame/frame";
import { Toaster } from "../frame/toaster";
import { Home } from "../home/home";
import { NotFound } from "../not-found/not-found";
import type { Screen } from "../screen/screen";
import { AwaitFillers } from "../slots/await-fillers";
import { NavigationStatus } from "./navigation-status";
import { RemoteArea } from "./remote-area";
import { Surroundings, type SurroundingsProps } from "./surroundings";
import { UnknownShopNotice } from "./unknown-shop-notice";

interface ScreenProps {
  location: Location;
  screen: Screen;
  /** The next screen is loading. */
  pending: boolean;
}

interface AppProps extends ScreenProps, SurroundingsProps {
  shopKnown: boolean;
  /** Read aloud on arriving at a new page. */
  announcement?: string;
}

/** The one tree that the server renders and the browser hydrates. */
export function App({ shopKnown, announcement, ...shown }: AppProps): ReactNode {
  const { screen, pending } = shown;
  const content = (
    <>
      {!shopKnown && <UnknownShopNotice screen={screen} />}
      <ScreenContent {...shown} />
    </>
  );
  return (
    <Surroundings {...shown}>
      <div data-area="frame">{screen.frame ? <Frame>{content}</Frame> : content}</div>
      <Toaster />
      <NavigationStatus pending={pending} announcement={announcement} />
      <AwaitFillers screen={screen} />
    </Surroundings>
  );
}

function ScreenContent({ location, screen, pending }: ScreenProps): ReactNode {
  const [area] = screen.areas;
  if (screen.kind === "home") return <Home {...screen} />;
  if (!area) return <NotFound />;
  // A page keeps its state through a move between the routes nested in it.
  const { base, params } = screen;
  return (
    <PageRoute key={(base ?? location.pathname) + area.folder} base={base} params={params}>
      <RemoteArea area={area} busy={pending} />
    </PageRoute>
  );
}
