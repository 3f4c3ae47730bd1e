import { createStore } from "poshak/shared/runtime/stored";

/** An `Idempotency-Key` that nobody can guess. `crypto.randomUUID` is missing on plain HTTP. */
export function newRequestKey(): string {
  const bytes = [...crypto.getRandomValues(new Uint8Array(16))];
  return `key-${bytes.map((byte) => byte.toString(16).padStart(2, "0")).join("")}`;
}

/**
 * Sends the form `name` with a key. If `send` rejects, the same content gets the same key next
 * time, even after a reload or in another tab, so that the shop knows it for a repeat.
 */
export async function sendOnce<Reply>(
  name: string,
  content: unknown,
  send: (key: string) => Promise<Reply>,
): Promise<Reply> {
  const unanswered = createStore<{ key?: unknown; text?: unknown } | null>({
    key: `personal:${name}:unanswered`,
    read: (stored) => (typeof stored === "object" ? stored : null),
  });
  const text = JSON.stringify(content);
  const last = unanswered.get();
  const key = last?.text === text && typeof last.key === "string" ? last.key : newRequestKey();
  unanswered.update(() => ({ key, text }));
  const reply = await send(key);
  unanswered.update((latest) => (latest?.key === key ? null : latest));
  return reply;
}
