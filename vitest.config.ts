import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

const dist = fileURLToPath(new URL('./dist/', import.meta.url));

export default defineConfig({
  // Tests name the source and run what is built from it, which is several times as fast as Vitest's own transform.
  resolve: {
    alias: [
      { find: /^playproof$/, replacement: `${dist}index.js` },
      { find: /^(\.\.\/)+src\//, replacement: dist },
    ],
  },
  test: {
    include: ['tests/**/*.test.ts'],
    server: { deps: { external: [/[\\/]dist[\\/]/] } },
    maxWorkers: '100%',
    // Only a net under a hang: speed is shown by the benchmarks.
    testTimeout: 180_000,
    hookTimeout: 180_000,
  },
});
