import type { ReleaseEvent } from "@poshak/gateway/deploy/contract";
import { keyOf } from "@poshak/gateway/release";

/** One sentence for a change that the shop made by itself. */
export function headlineOf(event: ReleaseEvent): string {
  const release = keyOf(event);
  const share = /^canary (.+)/.exec(event.action)?.[1];
  if (share) return `${release} is now live for ${share} of visitors.`;
  const sentences: Record<string, string> = {
    "end canary": `The canary ${release} was ended.`,
    "fall back": `${event.part} fell back to ${event.release}.`,
    withdraw: `${release} was taken out of the shop.`,
    "fall-back refused": `${release} is failing, and is still live.`,
    "promotion held": `${release} could not be promoted yet.`,
    promote: `${release} is now live for everyone.`,
  };
  return sentences[event.action] ?? `${release}: ${event.action}.`;
}
