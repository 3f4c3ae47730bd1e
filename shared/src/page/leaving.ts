/** On the window, before the shell replaces the page. It is the router's `beforeunload`. */
const LEAVING = "poshak:leaving";

/** For the shell: whether everything on the page agrees to be left. */
export function mayLeave(): boolean {
  return dispatchEvent(new Event(LEAVING, { cancelable: true }));
}

/** Keeps the page if the listener calls `preventDefault`. Gives the way to stop listening. */
export function onLeaving(listener: (event: Event) => void): () => void {
  addEventListener(LEAVING, listener);
  return () => removeEventListener(LEAVING, listener);
}
