import type { Script } from "../screen/directory";

export const SCRIPTS_ID = "first-scripts";

export interface FirstScripts {
  /** The shell, and the remotes' chunks, which only define modules and may run in any order. */
  run: Script[];
  /** The remotes' entries, which federation runs once the shell has started it. */
  preload: Script[];
}

/**
 * Requests the page's scripts, fonts and other pictures once its main picture has had the network
 * to itself, or as soon as the shopper touches anything. Inlined as text: it may use nothing from
 * outside its own body.
 */
export function loadScripts(dataId: string): void {
  const PICTURE_WAIT_MS = 2500;
  const root = document.documentElement;
  // A reload, Back or an anchor must find its place, for which the page needs its whole height.
  const [visit] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  const isReturn = visit !== undefined && visit.type !== "navigate";
  root.toggleAttribute("data-picture-first", !isReturn && !location.hash);
  let started = false;

  function append(tag: "script" | "link", script: Script, attributes: object): void {
    const checked = { crossOrigin: "anonymous", integrity: script.integrity ?? "" };
    const element = Object.assign(document.createElement(tag), checked, attributes);
    // A remote's runtime would wait for a failed script that it found in the page.
    element.addEventListener("error", () => element.remove());
    document.head.append(element);
  }

  function start(): void {
    if (started) return;
    started = true;
    root.removeAttribute("data-picture-first");
    const scripts: FirstScripts = JSON.parse(document.getElementById(dataId)?.textContent ?? "");
    for (const script of scripts.run) append("script", script, { src: script.src });
    for (const script of scripts.preload) {
      append("link", script, { rel: "preload", as: "script", href: script.src });
    }
  }

  document.addEventListener("DOMContentLoaded", () => {
    const picture = document.querySelector<HTMLImageElement>("img[fetchpriority=high]");
    if (!picture) return start();
    // Starting keeps a slow phone busy and restyles the whole page, so the picture is painted first.
    const afterPaint = (): number => requestAnimationFrame(() => setTimeout(start));
    picture.decode().then(afterPaint, start);
    document.addEventListener("pointerdown", start);
    document.addEventListener("keydown", start);
    setTimeout(start, PICTURE_WAIT_MS);
  });
}
