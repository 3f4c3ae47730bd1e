import { defineConfig } from "vitest/config";
import { viewTests } from "./platform/remote-kit/src/testing/view-tests.ts";

const VIEWS = "mf-*/src/**/*.test.tsx";

// Each of these tests has a database of its own and mocks no module, so files can share a process.
const platform = {
  testTimeout: 60_000,
  hookTimeout: 60_000,
  isolate: false,
  globalSetup: "platform/api/test/migrate-once.ts",
};
const postgres = process.env.TEST_DATABASE_URL;

export default defineConfig({
  test: {
    maxWorkers: "100%",
    projects: [
      {
        test: {
          name: "browser-code",
          include: ["{shared,shell,mf-*}/src/**/*.test.{ts,tsx}"],
          exclude: [VIEWS],
        },
      },
      {
        test: {
          ...viewTests(import.meta.dirname),
          include: [VIEWS, `platform/remote-kit/test/${VIEWS}`],
          isolate: false,
        },
      },
      {
        test: {
          ...platform,
          name: "sqlite",
          include: ["platform/*/src/**/*.test.ts"],
          env: { TEST_DATABASE_URL: "" },
        },
      },
      ...(postgres
        ? [
            {
              test: {
                ...platform,
                name: "postgres",
                include: [
                  "platform/{api,gateway,storage,cli,reliability}/src/**/*.test.ts",
                  "platform/compatibility/src/data/data.test.ts",
                ],
              },
            },
          ]
        : []),
    ],
  },
});
