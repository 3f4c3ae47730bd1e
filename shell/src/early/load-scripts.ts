import type { Script } from "../screen/directory";
import { type FirstScripts, SCRIPTS_ID } from "./first-scripts";
import { onPageLive } from "./live-areas";

/** The longest that each keeps the network to itself. */
const PICTURE_TURN_MS = 2500;
const SCRIPTS_TURN_MS = 4000;

const endScriptsTurn = (): void => document.documentElement.removeAttribute("data-scripts-first");

/**
 * Gives the network first to the page's main picture, then to its scripts, and last to fonts and
 * pictures out of sight. A touch ends the picture's turn, and a scroll ends the scripts'.
 */
export function loadScripts(): void {
  const root = document.documentElement;
  const scripts: FirstScripts = JSON.parse(document.getElementById(SCRIPTS_ID)?.textContent ?? "");
  // A reload, Back or an anchor must find its place, for which the page needs its whole height.
  const [visit] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  const isFresh = (visit?.type ?? "navigate") === "navigate" && !location.hash;
  root.toggleAttribute("data-picture-first", isFresh);
  root.toggleAttribute("data-scripts-first", isFresh);
  let started = false;

  function start(): void {
    if (started) return;
    started = true;
    root.removeAttribute("data-picture-first");
    for (const script of scripts.run) append("script", script, { src: script.src });
    scripts.preload.forEach(preload);
    setTimeout(endScriptsTurn, SCRIPTS_TURN_MS);
  }

  // A slow phone has the picture well before it paints it. The shell's download fills that gap.
  document.querySelector("link[as=image][fetchpriority=high]")?.addEventListener("load", () => {
    if (!started) preload(scripts.run[0]);
  });
  document.addEventListener("DOMContentLoaded", () => {
    const picture = document.querySelector<HTMLImageElement>("img[fetchpriority=high]");
    if (!picture) return start();
    // Starting keeps a slow phone busy and restyles the whole page, so the picture is painted first.
    const afterPaint = (): number => requestAnimationFrame(() => setTimeout(start));
    picture.decode().then(afterPaint, start);
    document.addEventListener("pointerdown", start);
    document.addEventListener("keydown", start);
    setTimeout(start, PICTURE_TURN_MS);
  });
  document.addEventListener("scroll", endScriptsTurn, { capture: true, once: true });
  onPageLive(endScriptsTurn);
}

function preload(script: Script): void {
  append("link", script, { rel: "preload", as: "script", href: script.src });
}

function append(tag: "script" | "link", script: Script, attributes: object): void {
  const checked = { crossOrigin: "anonymous", integrity: script.integrity ?? "" };
  const element = Object.assign(document.createElement(tag), checked, attributes);
  element.addEventListener("error", () => {
    // A remote's runtime would wait for a failed script that it found in the page.
    element.remove();
    endScriptsTurn();
  });
  document.head.append(element);
}
