import type { ReactElement } from "react";
import { EVENT_LOG_ID } from "../events/names";

const log = `#${EVENT_LOG_ID}`;

const STYLES = `
#watch-events > summary { display: block; text-decoration: underline; cursor: pointer }
${log} { position: fixed; left: 0; bottom: 0; z-index: 1000; box-sizing: border-box; width: min(100%, 32rem);
  max-height: 40vh; margin: 0; padding: 0.25rem 0.75rem; overflow: auto; list-style: none;
  background: #211a05; color: #fff; font: 12px/1.5 monospace }
${log}:empty::before { content: "No events yet." }
${log} summary { padding: 0.375rem 0; overflow: hidden; white-space: nowrap; text-overflow: ellipsis; cursor: pointer }
${log} b { color: #ffe9a8 }
${log} pre { margin: 0 0 0.5rem; font: inherit; white-space: pre-wrap; overflow-wrap: anywhere }`;

/** The switch that shows the bus's events. The browser fetches `events/event-log` only for this. */
export function EventLog(): ReactElement {
  return (
    <details id="watch-events" lang="en">
      <summary>Watch events</summary>
      <style>{STYLES}</style>
      <ol id={EVENT_LOG_ID} aria-label="Events, newest first" />
    </details>
  );
}
