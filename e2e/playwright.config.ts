import { journeysConfig } from "./src/config";

const config = journeysConfig("..");

// Every part's journeys run with those that cross, so that they all share two workers and their shops.
export default {
  ...config,
  // Recording every journey slows the whole run. To look into one, run it with `--trace on`.
  use: { ...config.use, trace: "off" },
  testMatch: "{e2e,shell,mf-*,platform/compatibility}/journeys/**/*.spec.ts",
  // It maps `poshak/qa/*` to `src`. A second copy of the fixtures would start workers of its own.
  tsconfig: "tsconfig.json",
};
