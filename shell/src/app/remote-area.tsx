import { MessagesContext, NeedsContext } from "poshak/shared/runtime/page-context";
import { memo, type ReactNode, Suspense, useEffect } from "react";
import type { Area } from "../screen/screen";
import { AreaBoundary } from "./area-boundary";
import { AreaFailure, AreaPlaceholder } from "./area-fallbacks";
import { useAreaHost } from "./area-host";
import styles from "./remote-area.module.css";

export function RemoteArea({ area, busy }: { area: Area; busy: boolean }): ReactNode {
  const host = useAreaHost();
  return (
    <div
      className={styles.area}
      data-area={area.folder}
      data-part={area.part}
      data-release={host.releaseOf(area.part)}
      aria-busy={busy || undefined}
    >
      <AreaBody area={area} />
    </div>
  );
}

/** Memoised, because React gives up on hydrating a boundary whose props change while it waits. */
const AreaBody = memo(function AreaBody({ area }: { area: Area }): ReactNode {
  const host = useAreaHost();
  const { outcome } = area;
  const placeholder = <AreaPlaceholder area={area} />;
  const failure = <AreaFailure area={area} />;
  if (outcome.status === "waiting") return placeholder;
  if (outcome.status === "failed") return failure;
  return (
    <AreaBoundary
      resetKey={outcome}
      fallback={failure}
      onError={(error) => host.failed(area, error)}
    >
      <Suspense fallback={placeholder}>
        <RemoteView area={area} data={outcome.data} />
      </Suspense>
    </AreaBoundary>
  );
});

function RemoteView({ area, data }: { area: Area; data: unknown }): ReactNode {
  const host = useAreaHost();
  const { View, messages, granted } = host.readCode(area);
  useEffect(() => host.started(area), [host, area]);
  return (
    <MessagesContext value={messages}>
      <NeedsContext value={granted}>
        <View data={data} />
      </NeedsContext>
    </MessagesContext>
  );
}
