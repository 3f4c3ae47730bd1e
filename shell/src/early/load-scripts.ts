import type { Script } from "../screen/directory";

export const SCRIPTS_ID = "first-scripts";

export interface FirstScripts {
  entry: Script;
  preloads: Script[];
}

/**
 * Requests the page's scripts once its main picture has had the network to itself, or as soon as
 * the shopper touches anything. Inlined as text: it may use nothing from outside its own body.
 */
export function loadScripts(dataId: string): void {
  const PICTURE_WAIT_MS = 2500;
  let started = false;

  function append(tag: "script" | "link", script: Script, attributes: object): void {
    const shared = { crossOrigin: "anonymous", integrity: script.integrity ?? "" };
    document.head.append(Object.assign(document.createElement(tag), shared, attributes));
  }

  function start(): void {
    if (started) return;
    started = true;
    const scripts: FirstScripts = JSON.parse(document.getElementById(dataId)?.textContent ?? "");
    append("script", scripts.entry, { src: scripts.entry.src });
    for (const script of scripts.preloads) {
      append("link", script, { rel: "preload", as: "script", href: script.src });
    }
  }

  document.addEventListener("DOMContentLoaded", () => {
    const picture = document.querySelector<HTMLImageElement>("img[fetchpriority=high]");
    if (!picture || picture.complete) return start();
    picture.addEventListener("load", start);
    picture.addEventListener("error", start);
    document.addEventListener("pointerdown", start);
    document.addEventListener("keydown", start);
    setTimeout(start, PICTURE_WAIT_MS);
  });
}
