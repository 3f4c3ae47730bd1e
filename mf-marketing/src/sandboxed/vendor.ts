import type { Address } from "../reports/address";
import type { Call } from "../tags/protocol";

const ENDINGS = ["load", "error"];

/** One company's tag, inside the sandbox. */
export interface Vendor {
  script: string;
  tell(call: Call, address: Address): void;
  silence(): void;
}

/**
 * Also waits for the scripts that it adds from its own host. The Pixel holds every call until its
 * settings have come, and would then report them all under the address of that moment.
 */
export function loadScript(src: string, onReady: () => void): void {
  const { origin } = new URL(src);
  const first = Object.assign(document.createElement("script"), { src });
  const ended = new Set<EventTarget | null>();

  function note({ type, target }: Event): void {
    if (type === "error" && target === first) return;
    ended.add(target);
    const own = [...document.scripts].filter((script) => script.src.startsWith(`${origin}/`));
    if (!own.every((script) => ended.has(script))) return;
    for (const ending of ENDINGS) document.removeEventListener(ending, note, true);
    onReady();
  }
  for (const ending of ENDINGS) document.addEventListener(ending, note, true);
  document.body.append(first);
}
