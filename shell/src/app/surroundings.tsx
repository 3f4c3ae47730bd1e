import { localePrefix } from "poshak/shared/contracts/locale";
import {
  MessagesContext,
  PageContext,
  type PageEnvironment,
} from "poshak/shared/runtime/page-context";
import { SlotContext } from "poshak/shared/runtime/slot";
import type { ReactNode } from "react";
import { type Location, type Navigator, Router } from "react-router-dom";
import { SlotFillers } from "../slots/slot-fillers";
import { type AreaHost, AreaHostContext } from "./area-host";

export interface SurroundingsProps {
  environment: PageEnvironment;
  /** The shell's own. */
  messages: unknown;
  navigator: Navigator;
  host: AreaHost;
  location: Location;
}

/** What every view finds around it, in the app's root and in a filler's own. */
export function Surroundings(props: SurroundingsProps & { children: ReactNode }): ReactNode {
  const { environment, messages, navigator, host, location, children } = props;
  return (
    <PageContext value={environment}>
      <MessagesContext value={messages}>
        <AreaHostContext value={host}>
          <SlotContext value={SlotFillers}>
            <Router
              basename={localePrefix(environment.locale)}
              location={location}
              navigator={navigator}
            >
              {children}
            </Router>
          </SlotContext>
        </AreaHostContext>
      </MessagesContext>
    </PageContext>
  );
}
