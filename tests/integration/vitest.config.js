import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";
import base from "../../vitest.config.js";

const here = (path) => fileURLToPath(new URL(path, import.meta.url));

export default defineConfig({
  root: here("../.."),
  // The API's tests run again, with every server of theirs on PostgreSQL.
  resolve: {
    alias: [
      ...base.resolve.alias,
      { find: /^\.\.\/support\/server\.js$/, replacement: here("api-server.ts") },
    ],
  },
  test: {
    ...base.test,
    include: ["tests/integration/*.integration.ts", "tests/api/**/*.test.ts"],
    // These are about rules, words, transports or threads more than the store, and take minutes.
    exclude: [
      "tests/api/{campaign-secrecy,campaign-tutorial,long-campaign,unit-limits,unsaved-scenarios,french}.test.ts",
      "tests/api/{http,clients,persisted-queries,key-file,fair-threads}.test.ts",
    ],
    // These read a SQLite file itself.
    testNamePattern:
      /^(?!.*(no token is stored as it was given|a file that is not a database|one that fails midway|the SQLite file alone|stored a part at a time))/,
    globalSetup: here("require-postgres.ts"),
    testTimeout: 180_000,
    // Some tests stop the database.
    fileParallelism: false,
  },
});
