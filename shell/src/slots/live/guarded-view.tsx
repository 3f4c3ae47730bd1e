import { type ReactNode, Suspense, useEffect } from "react";
import { AreaBoundary } from "../../app/area-boundary";
import { useAreaHost } from "../../app/area-host";
import { markElementLive } from "../../early/live-areas";
import { FillerView } from "../filler-view";
import { Absent } from "../slot-fillers";
import type { LiveFillerProps } from "../slot-host";
import type { Loaded } from "./filler-loads";

interface Props extends Pick<LiveFillerProps, "element"> {
  loaded: Pick<Loaded, "place" | "outcome">;
  within: string[];
  /** Shown if the view throws. */
  fallback?: ReactNode;
}

/** A filler's view, which keeps its failures to itself. The server renders the same boundary. */
export function GuardedView({ loaded, within, element, fallback }: Props): ReactNode {
  const host = useAreaHost();
  const { place, outcome } = loaded;
  if (outcome.status !== "ready") return <Absent place={place} outcome={outcome} />;
  return (
    <AreaBoundary
      resetKey={outcome}
      fallback={fallback ?? <Absent place={place} outcome={{ status: "failed" }} />}
      onError={(error) => host.failed(place, error)}
    >
      <Suspense>
        <Started element={element}>
          <FillerView place={place} data={outcome.data} within={within} />
        </Started>
      </Suspense>
    </AreaBoundary>
  );
}

function Started(props: Pick<Props, "element"> & { children: ReactNode }): ReactNode {
  const { element, children } = props;
  useEffect(() => void (element.current && markElementLive(element.current)), [element]);
  return children;
}
