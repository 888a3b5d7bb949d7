import { defineConfig } from "vitest/config";
import { BaseSequencer } from "vitest/node";

/** With no past timings vitest starts the largest files first, and the conformance suite is a small file and the slowest. */
class ConformanceFirst extends BaseSequencer {
  async sort(files) {
    const isSlow = ({ moduleId }) => Number(moduleId.includes("/conformance/"));
    return (await super.sort(files)).sort((a, b) => isSlow(b) - isSlow(a));
  }
}

export default defineConfig({
  // Without the alias, Vite and Node each load their own copy of graphql.
  resolve: { alias: [{ find: /^graphql$/, replacement: "graphql/index.js" }] },
  test: {
    include: ["tests/**/*.test.ts"],
    testTimeout: 60_000,
    hookTimeout: 60_000,
    // Test files share no state but compiled kernels, and loading those once saves most of the run.
    isolate: false,
    maxWorkers: "100%",
    sequence: { sequencer: ConformanceFirst },
  },
});
