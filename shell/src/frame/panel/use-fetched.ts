import { useEffect, useEffectEvent, useState } from "react";

export type Fetched<Value> =
  { state: "loading" } | { state: "failed"; retry(): void } | { state: "ready"; value: Value };

/** Fetches once for each key, and remembers the answers while the component lives. */
export function useFetched<Key, Value>(
  key: Key | undefined,
  fetch: (key: Key) => Promise<Value>,
): Fetched<Value> {
  const [answers, setAnswers] = useState(new Map<Key | undefined, Fetched<Value>>());

  const load = (wanted: Key): void => {
    const keep = (answer: Fetched<Value>): void =>
      setAnswers((known) => new Map(known).set(wanted, answer));
    keep({ state: "loading" });
    fetch(wanted).then(
      (value) => keep({ state: "ready", value }),
      () => keep({ state: "failed", retry: () => load(wanted) }),
    );
  };
  const loadOnce = useEffectEvent((wanted: Key): void => {
    if (!answers.has(wanted)) load(wanted);
  });
  useEffect(() => {
    if (key !== undefined) loadOnce(key);
  }, [key]);

  return answers.get(key) ?? { state: "loading" };
}

export function valueOr<Value>(fetched: Fetched<Value>, fallback: Value): Value {
  return fetched.state === "ready" ? fetched.value : fallback;
}
