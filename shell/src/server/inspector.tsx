import { SHELL } from "poshak/internal/federation/release";
import { LEAVE_PREVIEW_PATH } from "poshak/internal/federation/release-path";
import type { RenderRequest } from "poshak/internal/federation/render";
import { renderToStaticMarkup } from "react-dom/server";
import type { Messages } from "../messages/en";
import { ROOT_ID } from "../screen/page-data";
import { EventLog } from "./event-log";

const outlined = `#inspector:has(:checked) ~ #${ROOT_ID} [data-release]`;
const slot = `#inspector:has(:checked) ~ #${ROOT_ID} [data-slot]`;

const STYLES = `
#inspector { display: flex; flex-wrap: wrap; gap: 0 1.5rem; align-items: center; justify-content: center;
  padding: 0 1rem; background: #ffe9a8; color: #211a05; font: 500 0.8125rem/2.75rem system-ui, sans-serif }
#inspector a, #inspector label { color: inherit; text-decoration: underline; cursor: pointer }
#outline-remotes { position: absolute; opacity: 0 }
#outline-remotes:focus-visible + label { outline: 2px solid }
${outlined} { outline: 2px dashed #6d28d9; outline-offset: -2px }
${outlined}::after { content: attr(data-part) " " attr(data-release); position: absolute; top: 0; left: 0;
  z-index: 5; padding: 2px 8px; background: #6d28d9; color: #fff; font: 12px/1.5 monospace }
${outlined}[data-filler]::after { top: auto; right: 0; bottom: 0; left: auto; padding: 0 4px; font-size: 10px;
  white-space: nowrap; pointer-events: none }
${outlined}[data-filler]:not(:hover)::after { content: attr(data-part) }
${outlined}[data-filler]:empty::after { content: none }
${slot} { display: block !important; flex: none; align-self: center; padding: 0 6px; border: 1px dashed #0f766e;
  background: #ccfbf1; color: #134e4a; font: 11px/1.4 monospace; text-align: center; white-space: pre }
${slot}::before { content: attr(data-slot) "\\a"; font-weight: 700 }
${slot}::after { content: attr(data-fillers) }
${slot}[data-fillers=""]::after { content: "empty" }`;

/**
 * The preview banner, and the switch that outlines each remote and names each slot. Plain HTML
 * and CSS beside the app, so that they cost shoppers nothing and work when a candidate's scripts
 * do not.
 */
export function inspectorHtml(
  { previewing, development, releases }: RenderRequest,
  { host }: Messages,
  frame: boolean,
): string {
  if (previewing.length === 0 && !development) return "";
  const shell = releases.find(({ manifest }) => manifest.name === SHELL)?.manifest.release;
  return renderToStaticMarkup(
    <>
      <style>{STYLES}</style>
      <aside id="inspector">
        {previewing.length > 0 && <span>{host.previewBanner(previewing.join(", "))}</span>}
        <input type="checkbox" id="outline-remotes" />
        <label htmlFor="outline-remotes" lang="en" title={`${SHELL} ${shell}`}>
          Outline remotes
        </label>
        {frame && <EventLog />}
        {previewing.length > 0 && <a href={LEAVE_PREVIEW_PATH}>{host.leavePreview}</a>}
      </aside>
    </>,
  );
}
