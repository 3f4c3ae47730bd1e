import type { Address } from "../reports/address";
import type { Call } from "../tags/protocol";

/** One company's tag, inside the sandbox. */
export interface Vendor {
  script: string;
  tell(call: Call, address: Address): void;
  silence(): void;
}

export function loadScript(src: string, onload: () => void): void {
  document.body.append(Object.assign(document.createElement("script"), { src, onload }));
}
