import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    globalSetup: ["test/support/check-build.ts", "test/support/announce-skips.ts"],
    setupFiles: "test/support/seed.ts",
    // Many tests mostly wait for another process. By default one core would be left idle.
    maxWorkers: "100%",
    // Loading the server afresh for each file would take as long as all the quick tests together.
    isolate: false,
    tags: [{ name: "slow", description: "It takes seconds, so it runs in `npm run test:slow` and not in `npm test`." }],
    // These only end a hang. No test asserts how long anything takes.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    chaiConfig: { truncateThreshold: 1000 },
    expect: { poll: { timeout: 30_000, interval: 20 } },
  },
});
