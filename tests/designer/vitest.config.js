import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";
import base from "../../vitest.config.js";

export default defineConfig({
  root: fileURLToPath(new URL("../..", import.meta.url)),
  test: {
    ...base.test,
    include: ["tests/designer/*.designer.ts"],
    globalSetup: fileURLToPath(new URL("install.ts", import.meta.url)),
    testTimeout: 180_000,
    hookTimeout: 180_000,
  },
});
