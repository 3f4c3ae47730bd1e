import { useEffect, useRef, useState } from "react";

interface Answer<Value> {
  /** Undefined until a call has succeeded, and after one has failed. */
  value?: Value;
  failed: boolean;
  error?: unknown;
}

/** The last answer stays while the next is `loading`. */
export interface Fetched<Value> extends Answer<Value> {
  loading: boolean;
  /** Calls again at once, as Retry does. Never rejects. */
  refetch(): Promise<void>;
}

export interface FetchedOptions {
  /** How long a key must stay the same before it is fetched, for text that is being typed. */
  pauseMs?: number;
  /** Fetches each key once while the component lives, and never shows one key another's answer. */
  remember?: boolean;
}

interface Slot<Value> extends Answer<Value> {
  /** The key, as JSON, whose call has settled. */
  settled?: string;
}

/**
 * Calls `fetch` in the browser whenever `key` changes, compared as JSON. An undefined key fetches
 * nothing and has no answer. A call that is overtaken, or outlives its component, has its signal
 * aborted and its answer dropped.
 */
export function useFetched<Key, Value>(
  key: Key | undefined,
  fetch: (key: Key, signal: AbortSignal) => Promise<Value>,
  { pauseMs, remember }: FetchedOptions = {},
): Fetched<Value> {
  const id = key === undefined ? "" : JSON.stringify(key);
  // Calls race only within a slot. Keys that are not remembered all share one.
  const name = remember ? id : "";
  const [slots, setSlots] = useState<Record<string, Slot<Value> | undefined>>({});
  const [calls] = useState(() => new Map<string, AbortController>());

  async function load(): Promise<void> {
    const put = (change: (slot?: Slot<Value>) => Slot<Value> | undefined): void =>
      setSlots((all) => {
        const slot = change(all[name]);
        return slot === all[name] ? all : { ...all, [name]: slot };
      });
    if (key === undefined) return put(() => undefined);

    calls.get(name)?.abort();
    const call = new AbortController();
    calls.set(name, call);
    put((slot) => slot && { ...slot, settled: undefined });
    let answer: Answer<Value>;
    try {
      answer = { value: await fetch(key, call.signal), failed: false };
    } catch (error) {
      answer = { failed: true, error };
    }
    if (!call.signal.aborted) put(() => ({ ...answer, settled: id }));
  }

  // An effect event would do for the effect, but may not be handed out as `refetch`.
  const latest = useRef(load);
  useEffect(() => {
    latest.current = load;
  });
  const refetch = (): Promise<void> => latest.current();

  // biome-ignore lint/correctness/useExhaustiveDependencies: only another key starts a call
  useEffect(() => {
    if (remember && calls.has(id)) return;
    const timer = id && pauseMs ? setTimeout(refetch, pauseMs) : void refetch();
    return () => {
      clearTimeout(timer);
      if (!remember) calls.get(name)?.abort();
    };
  }, [id]);

  useEffect(
    () => () => {
      for (const call of calls.values()) call.abort();
      calls.clear();
    },
    [calls],
  );

  const { settled, ...answer }: Slot<Value> = (id && slots[name]) || { failed: false };
  return { ...answer, loading: id !== "" && settled !== id, refetch };
}
