/** The name under which a remote exposes its `src/start.ts`. */
export const START_MODULE = "start";

/** The element that lists events in development and previews. No remote can have this name. */
export const EVENT_LOG_ID = "event_log";
