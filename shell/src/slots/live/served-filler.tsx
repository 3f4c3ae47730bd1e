import { usePage } from "poshak/shared/runtime/page-context";
import { session, useSession } from "poshak/shared/runtime/session";
import { type ReactNode, useContext, useEffect, useMemo, useState } from "react";
import { ServerHtml } from "../../app/area-fallbacks";
import { useAreaHost } from "../../app/area-host";
import { RetryNotice } from "../../app/retry-notice";
import { Surroundings } from "../../app/surroundings";
import { type Outcome, WAITING } from "../../screen/screen";
import { WithinContext } from "../slot-fillers";
import { useAddress } from "./address";
import { type Loaded, versionOf } from "./filler-loads";
import { useFollowedLinks } from "./followed-links";
import { GuardedView } from "./guarded-view";
import { Island } from "./island";
import type { RunningProps } from "./live-fillers";
import { useLoaded } from "./use-loaded";
import { useWaking } from "./use-waking";

/** A filler that the server drew. Its markup sleeps until there is a reason to fetch its code. */
export function ServedFiller(props: RunningProps): ReactNode {
  const { place, servedPlace, id, served = WAITING, element, tab } = props;
  const { navigator } = tab.navigation;
  const [first] = useState<Loaded>({
    place: servedPlace,
    outcome: served,
    version: versionOf(servedPlace, session.empty),
    isLate: false,
  });
  const code = useCode(props, first);
  const latest = useLoaded(props, code.isWanted, first) ?? first;
  useFollowedLinks(element, navigator);

  const [host, environment, location] = [useAreaHost(), usePage(), useAddress()];
  const within = useContext(WithinContext);
  const { messages } = tab;
  // Taken before hydration, since React erases the markup of a view that throws.
  const html = useMemo(() => code.isLoaded && element.current?.innerHTML, [code.isLoaded, element]);
  const notice = (retry: () => unknown): ReactNode =>
    place.vital && <RetryNotice text={messages.host.staleNotice} onRetry={retry} />;
  if (!code.isLoaded) return code.hasFailed && notice(code.retry);

  const remains = (
    <>
      {notice(environment.reload)}
      <ServerHtml html={html || ""} />
    </>
  );
  // What the server drew is still true of these parameters, if not of this shopper.
  const keepsFirst = latest.outcome.status !== "ready" && latest.place.key === first.place.key;
  const draw = (shown: Loaded, at: typeof location): ReactNode => (
    <Surroundings {...{ environment, messages, navigator, host }} location={at}>
      <GuardedView
        {...{ within, element }}
        loaded={shown}
        fallback={shown === first ? remains : undefined}
      />
    </Surroundings>
  );
  const { pathname, search } = tab.page;
  const servedAt = { pathname, search, hash: "", state: null, key: "default" };
  return (
    <Island element={element} idPrefix={id} first={draw(first, servedAt)}>
      {draw(keepsFirst ? first : latest, location)}
    </Island>
  );
}

interface Code {
  isWanted: boolean;
  isLoaded: boolean;
  hasFailed: boolean;
  retry(): Promise<void>;
}

/** Fetches the filler's code when it is wanted. After a failure, the next touch tries again. */
function useCode({ place, element, tab }: RunningProps, first: Loaded): Code {
  const [status, setStatus] = useState<Outcome["status"]>("waiting");
  const { token, userId } = useSession();
  // The server rendered for nobody in particular.
  const isPersonal = Boolean(token || userId) && tab.remotes.hasLoader(place);
  const wakings = useWaking(element, isPersonal ? "seen" : place.load, status === "ready");
  const isOutdated = place.key !== first.place.key;
  const isWanted = wakings > 0 || place.vital || isOutdated;
  const hasFailed = status === "failed";
  // The markup must not go on speaking of other parameters.
  useEffect(() => {
    element.current?.toggleAttribute("hidden", hasFailed && isOutdated);
  }, [element, hasFailed, isOutdated]);

  async function retry(): Promise<void> {
    const outcome = await tab.remotes.load(first.place, async () => {});
    const isLoaded = "status" in outcome && outcome.status === "ready";
    setStatus(isLoaded ? "ready" : "failed");
    if (isLoaded) return;
    // A held tap stays held for the next try, but must not look as if it were being served.
    for (const control of element.current?.querySelectorAll("[aria-busy]") ?? [])
      control.removeAttribute("aria-busy");
  }
  // biome-ignore lint/correctness/useExhaustiveDependencies: each waking is one try
  useEffect(() => void (isWanted && retry()), [isWanted, place.key, place.vital || wakings]);
  return { isWanted, isLoaded: status === "ready", hasFailed, retry };
}
