import type { ViteUserConfig } from "vitest/config";
import { packageRoot } from "../package-root";
import { asBuiltPlugin } from "./as-built";
import { viewTests } from "./view-tests";

/** Vitest's settings for a remote. A `.test.tsx` file tests views, and a `.test.ts` file runs in Node. */
export function testsConfig(): ViteUserConfig {
  const plugins = [asBuiltPlugin()];
  return {
    test: {
      projects: [
        { plugins, test: { name: "logic", include: ["src/**/*.test.ts"] } },
        { plugins, test: { ...viewTests(packageRoot), include: ["src/**/*.test.tsx"] } },
      ],
    },
  };
}
