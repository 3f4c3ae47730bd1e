import { spawnSync } from "node:child_process";
import { findBrowser } from "./find-browser";

function run(command: string): void {
  spawnSync(command, { shell: true, stdio: "inherit" });
}

if (!findBrowser()) run("playwright install --no-shell chromium");
if (!findBrowser() && process.getuid?.() === 0) {
  run(
    "apt-get update && DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends chromium-headless-shell",
  );
}
if (!findBrowser()) {
  console.error(
    "The journeys need Chromium or Chrome. Install one (on Debian: sudo apt-get install chromium), " +
      "or set CHROMIUM_PATH to its program.",
  );
  process.exit(1);
}
