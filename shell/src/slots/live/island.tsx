import {
  type ReactNode,
  type RefObject,
  useCallback,
  useLayoutEffect,
  useState,
  useSyncExternalStore,
} from "react";
import { hydrateRoot } from "react-dom/client";
import { BehaviorSubject } from "rxjs";
import { ROOT_OPTIONS } from "../../browser/root-options";

interface Props {
  element: RefObject<HTMLElement | null>;
  idPrefix: string;
  /** What the server rendered, which the children replace once it is hydrated. */
  first: ReactNode;
  children: ReactNode;
}

/**
 * Hydrates an element's markup as a root of its own. A Suspense boundary could not wait as long:
 * React gives its markup up as soon as any context above it changes, as the router's does.
 */
export function Island({ element, idPrefix, first, children }: Props): null {
  const [[initial, latest]] = useState(() => [first, new BehaviorSubject(first)] as const);
  useLayoutEffect(() => latest.next(children));
  useLayoutEffect(() => {
    if (!element.current) return;
    const options = { ...ROOT_OPTIONS, identifierPrefix: idPrefix };
    const root = hydrateRoot(element.current, <Mirror first={initial} latest={latest} />, options);
    // One root cannot be unmounted in the middle of another's commit.
    return () => queueMicrotask(() => root.unmount());
  }, [element, idPrefix, initial, latest]);
  return null;
}

function Mirror(props: { first: ReactNode; latest: BehaviorSubject<ReactNode> }): ReactNode {
  const { first, latest } = props;
  const subscribe = useCallback(
    (changed: () => void) => {
      const subscription = latest.subscribe(changed);
      return () => subscription.unsubscribe();
    },
    [latest],
  );
  return useSyncExternalStore(
    subscribe,
    () => latest.value,
    () => first,
  );
}
