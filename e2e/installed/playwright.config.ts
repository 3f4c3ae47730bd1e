import { journeysConfig } from "../src/config";

// Without a prebuilt binary to download, each install compiles SQLite.
export default {
  ...journeysConfig("."),
  testMatch: "*.spec.ts",
  timeout: 30 * 60_000,
  outputDir: "../test-results",
};
