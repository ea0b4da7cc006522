import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';
import { BaseSequencer, type TestSpecification } from 'vitest/node';

const dist = fileURLToPath(new URL('./dist/', import.meta.url));
const SLOW = /tests\/(external|queue|learner|store|package|studio|balance)\//;

/** A slow file that started last would leave the other cores idle. */
class SlowFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const rankOf = ({ moduleId }: TestSpecification): number => (SLOW.test(moduleId) ? 0 : 1);
    return (await super.sort(files)).sort((a, b) => rankOf(a) - rankOf(b));
  }
}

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
    // Node reads every extra certificate as it starts, which can treble that time. Only npm needs them.
    env: { NODE_EXTRA_CA_CERTS: '', CA_CERTS_FOR_NPM: process.env.NODE_EXTRA_CA_CERTS ?? '' },
    sequence: { sequencer: SlowFirst },
    // Only a net under a hang: speed is shown by the benchmarks.
    testTimeout: 180_000,
    hookTimeout: 180_000,
  },
});
