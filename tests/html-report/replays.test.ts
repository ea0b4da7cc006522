import { expect, it } from 'vitest';
import { packReplays } from '../../src/report/html/replays.js';
import { startStudy } from '../../src/studies/new-study.js';
import { RUN } from '../../src/studies/run/run.js';

it('leaves out the replays that there is no room for, and says why', async () => {
  const options = { only: 0, agents: 'random', threads: 1 };
  const { kept } = await startStudy(RUN, ['tests/fixtures/html-report/race.js'], options, { kept: true });
  const evidence = new Map(['first', 'second'].map((command) => [command, kept[0]]));
  const { first } = packReplays(evidence);
  const size = 'packed' in first ? first.packed.length : 0;
  expect(packReplays(evidence, 2 * size)).toEqual({ first, second: first });
  expect(packReplays(evidence, 2 * size - 1)).toEqual({
    first,
    second: { left_out: expect.stringMatching(/too large/) },
  });
});
