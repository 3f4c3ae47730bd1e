import { journeysConfig } from "@poshak/e2e/config";

// Without a prebuilt binary to download, installing a release compiles SQLite.
export default { ...journeysConfig("."), timeout: 30 * 60_000, outputDir: "../test-results" };
