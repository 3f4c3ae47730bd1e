import { PageRoute } from "poshak/internal/page/page-route";
import { MessagesContext, NeedsContext } from "poshak/shared/runtime/page-context";
import type { ReactNode } from "react";
import { useAreaHost } from "../app/area-host";
import type { Place } from "./place";
import { WithinContext } from "./slot-fillers";

interface Props {
  place: Place;
  data: unknown;
  within: string[];
}

export function FillerView({ place, data, within }: Props): ReactNode {
  const { View, messages, granted } = useAreaHost().readCode(place);
  return (
    <WithinContext value={[...within, place.folder]}>
      <MessagesContext value={messages}>
        <NeedsContext value={granted}>
          {/* Outside its host's route, as it is when the server draws it or it hydrates alone. */}
          <PageRoute base={undefined} params={place.params}>
            <View data={data} params={place.params} />
          </PageRoute>
        </NeedsContext>
      </MessagesContext>
    </WithinContext>
  );
}
