import { defineConfig } from "vitest/config";

const limits = { testTimeout: 60_000, hookTimeout: 60_000 };
const postgres = process.env.TEST_DATABASE_URL;

export default defineConfig({
  test: {
    projects: [
      { test: { name: "browser-code", include: ["{shared,shell,mf-*}/src/**/*.test.{ts,tsx}"] } },
      {
        test: {
          ...limits,
          name: "sqlite",
          include: ["platform/*/src/**/*.test.ts"],
          env: { TEST_DATABASE_URL: "" },
        },
      },
      ...(postgres
        ? [
            {
              test: {
                ...limits,
                name: "postgres",
                include: ["platform/{api,gateway,storage,cli,reliability}/src/**/*.test.ts"],
              },
            },
          ]
        : []),
    ],
  },
});
