import { SANDBOX_FILE, SANDBOX_FLAGS } from "../federation/release-path";

/** The build puts the folder of the remote's release here. */
declare const __webpack_public_path__: string;

export interface Sandbox {
  /** What is posted before the sandbox has loaded waits for it. */
  port: MessagePort;
  close(): void;
}

/** Runs this remote's `src/sandbox.ts` in a hidden frame, which learns only what it is sent. */
export function openSandbox(): Sandbox {
  const { port1, port2 } = new MessageChannel();
  const frame = document.createElement("iframe");
  frame.setAttribute("sandbox", SANDBOX_FLAGS);
  frame.referrerPolicy = "no-referrer";
  frame.style.display = "none";
  frame.src = __webpack_public_path__ + SANDBOX_FILE;
  // A sandbox's origin has no name to address it by.
  const connect = (): void => frame.contentWindow?.postMessage(null, "*", [port2]);
  frame.addEventListener("load", connect, { once: true });
  document.body.append(frame);
  return {
    port: port1,
    close() {
      port1.close();
      frame.remove();
    },
  };
}

/** For `src/sandbox.ts`: the other end of the page's `port`. */
export function portToPage(): Promise<MessagePort> {
  return new Promise((resolve) => {
    addEventListener("message", ({ source, ports: [port] }) => {
      if (source === parent && port) resolve(port);
    });
  });
}
