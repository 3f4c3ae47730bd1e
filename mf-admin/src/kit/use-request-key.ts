import { useState } from "react";

interface RequestKey {
  headers: Record<string, string>;
  /** For a form that stays on screen to make another change. */
  renew(): void;
}

/** `crypto.randomUUID` is missing on plain HTTP. */
const newKey = (): string => crypto.getRandomValues(new Uint32Array(4)).join("-");

/** One key for a form, so that trying again after a lost reply does nothing twice. */
export function useRequestKey(): RequestKey {
  const [key, setKey] = useState(newKey);
  return { headers: { "Idempotency-Key": key }, renew: () => setKey(newKey()) };
}
