import clsx from "clsx";
import { useHydrated } from "poshak/shared/hooks/use-hydrated";
import type { SlotProps } from "poshak/shared/runtime/slot";
import {
  type Context,
  createContext,
  type ReactNode,
  useContext,
  useEffect,
  useId,
  useRef,
  useState,
} from "react";
import { AreaFailure, AreaPlaceholder } from "../app/area-fallbacks";
import { useAreaHost } from "../app/area-host";
import type { Outcome } from "../screen/screen";
import { type FillersProps, type Place, placesOf } from "./place";
import styles from "./slot-fillers.module.css";

/** The folders of the fillers around this point. */
export const WithinContext: Context<string[]> = createContext<string[]>([]);

/** What a `<Slot>` draws. A slot inside one of its own fillers stays empty. */
export function SlotFillers(props: FillersProps): ReactNode {
  const { slots, outlined } = useAreaHost().fillers;
  const within = useContext(WithinContext);
  const places = placesOf(slots, props).filter(({ folder }) => !within.includes(folder));
  return (
    <>
      {outlined && (
        <i hidden data-slot={props.name} data-fillers={places.map(({ part }) => part).join(", ")} />
      )}
      {places.map((place) => (
        <Filler key={place.part + place.folder} {...{ place, within }} {...props} />
      ))}
    </>
  );
}

interface FillerProps extends SlotProps {
  place: Place;
  within: string[];
}

/** This tree leaves a filler's markup from the server alone. It hydrates as a root of its own. */
function Filler({ place, within, name, className }: FillerProps): ReactNode {
  const host = useAreaHost();
  const id = useId();
  const element = useRef<HTMLDivElement>(null);
  const [served] = useState(useHydrated() ? undefined : host.fillers.served(place, id, within));
  const [servedPlace] = useState(place);
  const [, codeArrived] = useState<unknown>();
  const Live = host.fillers.live(place);
  useEffect(() => {
    if (Live instanceof Promise) void Live.then(codeArrived);
  }, [Live]);

  const isKept = served?.outcome.status === "ready";
  const content =
    typeof Live === "function" ? (
      <Live {...{ place, servedPlace, id, element }} served={served?.outcome} />
    ) : (
      !isKept && <Absent place={place} outcome={served?.outcome} />
    );
  return (
    <>
      {isKept && content}
      <div
        ref={element}
        className={clsx(styles.filler, className)}
        data-filler={name}
        data-area={place.vital ? place.folder : undefined}
        data-part={place.part}
        data-release={host.releaseOf(place.part)}
        suppressHydrationWarning
        {...(isKept ? { dangerouslySetInnerHTML: served.html } : { children: content })}
      />
    </>
  );
}

/** Only a vital filler is missed. */
export function Absent(props: { place: Place; outcome: Outcome | undefined }): ReactNode {
  const Fallback = props.outcome?.status === "failed" ? AreaFailure : AreaPlaceholder;
  return props.place.vital && <Fallback area={props.place} />;
}
