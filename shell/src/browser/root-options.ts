import type { HydrationOptions } from "react-dom/client";

export const ROOT_OPTIONS: HydrationOptions = {
  // React wraps what went wrong during hydration in an error that says only that it recovered.
  onRecoverableError: (error) => console.error((error as { cause?: unknown }).cause ?? error),
};
