import { join } from "node:path";
import type { TestProjectInlineConfiguration } from "vitest/config";

/** What the tests of views need: a simulated browser, and real shops for it to call. */
export function viewTests(packageRoot: string): TestProjectInlineConfiguration["test"] {
  // This module runs from `dist`, while vitest compiles the files that it names from source.
  const here = join(packageRoot, "platform/remote-kit/src/testing");
  return {
    name: "views",
    environment: "happy-dom",
    environmentOptions: {
      happyDOM: { settings: { disableJavaScriptFileLoading: true, disableCSSFileLoading: true } },
    },
    globalSetup: join(here, "open-shops.ts"),
    setupFiles: join(here, "each-test.ts"),
    testTimeout: 60_000,
  };
}
