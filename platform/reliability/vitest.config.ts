import { defineConfig } from "vitest/config";

/** The cluster needs nginx and SeaweedFS, so only `npm run test:long` runs it. */
export default defineConfig({
  test: { include: ["cluster/*.test.ts"], testTimeout: 600_000, hookTimeout: 120_000 },
});
