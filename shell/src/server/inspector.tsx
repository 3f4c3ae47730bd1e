import { SHELL } from "poshak/shared/contracts/release";
import { LEAVE_PREVIEW_PATH } from "poshak/shared/contracts/release-path";
import type { RenderRequest } from "poshak/shared/contracts/render";
import { renderToStaticMarkup } from "react-dom/server";
import type { Messages } from "../messages/en";
import { ROOT_ID } from "../screen/page-data";

const outlined = `#outline-remotes:checked ~ #${ROOT_ID} [data-part]`;

const STYLES = `
#inspector { display: flex; flex-wrap: wrap; gap: 0 1.5rem; align-items: center; justify-content: center;
  padding: 0 1rem; background: #ffe9a8; color: #211a05; font: 500 0.8125rem/2.75rem system-ui, sans-serif }
#inspector a, #inspector label { color: inherit; text-decoration: underline; cursor: pointer }
#outline-remotes { position: absolute; opacity: 0 }
#outline-remotes:focus-visible + #inspector label { outline: 2px solid }
${outlined} { outline: 2px dashed #6d28d9; outline-offset: -2px }
${outlined}::after { content: attr(data-part) " " attr(data-release); position: absolute; top: 0; left: 0;
  z-index: 5; padding: 2px 8px; background: #6d28d9; color: #fff; font: 12px/1.5 monospace }`;

/**
 * The preview banner, and the switch that outlines each remote. Plain HTML and CSS beside the
 * app, so that they cost shoppers nothing and work when a candidate's scripts do not.
 */
export function inspectorHtml(
  { previewing, development, releases }: RenderRequest,
  { host }: Messages,
): string {
  if (previewing.length === 0 && !development) return "";
  const shell = releases.find(({ manifest }) => manifest.name === SHELL)?.manifest.release;
  return renderToStaticMarkup(
    <>
      <style>{STYLES}</style>
      <input type="checkbox" id="outline-remotes" />
      <aside id="inspector">
        {previewing.length > 0 && <span>{host.previewBanner(previewing.join(", "))}</span>}
        <label htmlFor="outline-remotes" lang="en" title={`${SHELL} ${shell}`}>
          Outline remotes
        </label>
        {previewing.length > 0 && <a href={LEAVE_PREVIEW_PATH}>{host.leavePreview}</a>}
      </aside>
    </>,
  );
}
