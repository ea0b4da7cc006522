import { chmodSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { folderWith, playproof, startPlayproof, wordsOf } from '../harness/command.js';
import { query, until } from '../store/project.js';
import { FIXTURES, figuresOf, hasGodot, hasPython, LANGUAGES, pigProject, pigThat } from './projects.js';

const STUDY = '--agents random --games 20 --threads 1';
const IN = {
  gd: { outOfBounds: 'print(_banked[9])', loop: 'while true: pass', die: 'OS.kill(OS.get_process_id())' },
  py: { outOfBounds: 'print(self.banked[9])', loop: 'while True: pass', die: 'import os; os._exit(7)' },
};
const NOTE_PID = {
  gd: 'var file: FileAccess = FileAccess.open("res://pid", FileAccess.WRITE); file.store_string(str(OS.get_process_id())); file.close()',
  py: 'import os, pathlib; pathlib.Path("pid").write_text(str(os.getpid()))',
};

/** A process that has ended may wait a while for its parent to notice. */
function isRunning(pid: number) {
  try {
    process.kill(pid, 0);
    return !existsSync(`/proc/${pid}`) || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
  } catch {
    return false;
  }
}

describe.each(LANGUAGES)('a game in .%s', (language) => {
  test('with a parse error gets one message, with the file and line', async () => {
    const { folder, file, line } = await pigThat(language, 'x = = 1');
    const { status, stderr } = await playproof(`run ${file}`, folder);
    expect([status, stderr]).toEqual([
      1,
      expect.stringMatching(`^error: ${file} did not load.*\n.*${file}:${line}\n$`),
    ]);
  });

  test('with a runtime error crashes in just those games, with the place', async () => {
    const { folder, file, line } = await pigThat(language, IN[language].outOfBounds);
    const { endings, findings } = JSON.parse(
      (await playproof(`run ${file} ${STUDY} --set target=20 --json`, folder)).stdout,
    );
    expect([endings.error > 0, endings.win > 0]).toEqual([true, true]);
    expect(findings[0]).toMatchObject({ kind: 'crash', trace: [expect.stringMatching(`apply .*${file}:${line}`)] });
  });

  test('with an endless loop is stopped, and the command that is printed meets the same loop', async () => {
    const { folder, file, line } = await pigThat(language, IN[language].loop);
    // Python can tell the line. Godot can tell the function, which starts two lines above.
    const place = new RegExp(`did not return.*at apply \\(.*${file}:${language === 'py' ? line : line - 2}\\)`, 's');
    const { status, stderr } = await playproof(`run ${file} ${STUDY} --set target=12 --timeout 3 --no-check`, folder);
    expect([status, stderr]).toEqual([1, expect.stringMatching(place)]);
    const again = await playproof([...wordsOf(/again: (.*)/.exec(stderr)[1]), '--timeout', '3'], folder);
    expect(again.stderr).toMatch(place);
  });

  test('whose process dies says so, and the games before that are kept', async () => {
    const when = language === 'gd' ? '_held > 45' : 'self.held > 45';
    const { folder, file } = await pigThat(language, `if ${when}: ${IN[language].die}`);
    const { status, stderr } = await playproof(
      `run ${file} --agents random --games 5000 --threads 1 --no-check`,
      folder,
    );
    expect([status, stderr]).toEqual([1, expect.stringMatching(/error: pig: The game's process (was )?ended/)]);
    expect(query(folder, 'SELECT total(games) AS games FROM batches')[0].games).toBeGreaterThan(0);
  });

  test.each(['SIGKILL', 'SIGINT'] as const)(
    'leaves no process behind after %s, even if it is stuck',
    async (signal) => {
      const stuck = language === 'gd' ? `${NOTE_PID.gd}\n\t\t${IN.gd.loop}` : `${NOTE_PID.py}; exec("${IN.py.loop}")`;
      const { folder, file } = await pigThat(language, stuck);
      const { child, finished } = startPlayproof(`run ${file} ${STUDY} --timeout 999`.split(' '), folder);
      const pidOf = () => existsSync(join(folder, 'pid')) && Number(readFileSync(join(folder, 'pid'), 'utf8'));
      await until(pidOf);
      expect(isRunning(pidOf())).toBe(true);
      const presses = setInterval(() => child.kill(signal), 700);
      await finished.finally(() => clearInterval(presses));
      await vi.waitFor(() => expect(isRunning(pidOf())).toBe(false), 20_000);
    },
  );

  test('may change its rules, and the next game starts from fresh ones', async () => {
    const { folder, file } = await pigThat(language, `${language === 'gd' ? '' : 'self.'}rules["target"] = 0`);
    const { endings, distinct_games: distinct } = await figuresOf(`run GAME ${STUDY}`, file, folder);
    // Had the target stayed at 0, all later games would be over at once, and alike.
    expect([endings.win, distinct]).toEqual([20, 20]);
  });

  test('that draws chance which was not seeded is found by check, with the line', async () => {
    const unseeded =
      language === 'gd'
        ? 'randomize(); _held += randi() % 99'
        : 'import random; random.seed(); self.held += random.randrange(99)';
    const { folder, file, line } = await pigThat(language, unseeded);
    const { problems } = JSON.parse((await playproof(`check ${file} --games 5 --players 2 --json`, folder)).stdout);
    expect(problems).toMatchObject([
      { kind: 'nondeterministic', text: expect.stringContaining(`not seeded: ${file}:${line}.`) },
    ]);
  });
});

describe.skipIf(!hasGodot)('in Godot', () => {
  test.each([
    ['await tree.root.files_dropped', /An await never ended.*at apply \(res:\/\/game.gd:\d+\)/s],
    ['tree.quit(); await tree.process_frame', /ended its process, as with quit\(\)/],
    ['emit({"type": "seen", "who": self})', /an object \(RefCounted\), after .*"who":\. Return its id/],
  ])('%s ends the study with its cause', async (statement, cause) => {
    const { folder, file } = await pigThat('gd', statement);
    const { status, stderr } = await playproof(`run ${file} --agents hold_at_20 --only 0 --threads 1`, folder);
    expect([status, stderr]).toEqual([1, expect.stringMatching(cause)]);
  });
});

describe.skipIf(!hasPython)('check', () => {
  test('finds a copy that shares a list with its original', async () => {
    const folder = await pigProject();
    const path = join(folder, 'game.py');
    writeFileSync(path, readFileSync(path, 'utf8').replace('import deepcopy', 'import copy as deepcopy'));
    const { problems } = JSON.parse((await playproof('check game.py --games 1 --players 2 --json', folder)).stdout);
    expect(problems).toMatchObject([{ kind: 'bad_copy', path: expect.stringContaining('banked') }]);
  });
});

describe('without a Godot that fits', () => {
  const project = () => folderWith({ 'project.godot': '', 'game.gd': '', 'addons/playproof/host.gd': '' });
  const withGodot = (path: string, folder: string) => {
    vi.stubEnv('GODOT', path);
    return playproof('run game.gd', folder).finally(vi.unstubAllEnvs);
  };

  test('the message says what to install', async () => {
    expect(await withGodot('no-such-godot', project())).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/^error: GODOT is no-such-godot, .* Install Godot 4.5 or later.*\n$/),
    });
  });

  test.skipIf(process.platform === 'win32')('Godot 3 is named as too old', async () => {
    const folder = project();
    writeFileSync(join(folder, 'godot3'), '#!/bin/sh\necho 3.2.3.stable.custom_build\nexit 255\n');
    chmodSync(join(folder, 'godot3'), 0o755);
    expect((await withGodot('./godot3', folder)).stderr).toMatch(/is Godot 3.2, which is too old/);
  });

  test('a project without the add-on is told how to get it', async () => {
    const { stderr } = await playproof('run game.gd', folderWith({ 'project.godot': '', 'game.gd': '' }));
    expect(stderr).toMatch(/does not have Playproof's add-on. Run: playproof init . --godot/);
  });
});

describe('any other program', () => {
  const named = (...words: string[]) =>
    folderWith({
      'game.json': `// As people write it.\n{ "command": ${JSON.stringify([process.execPath, join(FIXTURES, 'nim.mjs'), ...words])}, }`,
    });

  test('is played and checked, with only what the protocol demands', async () => {
    const folder = named();
    const { endings, metrics } = JSON.parse((await playproof(`run game.json ${STUDY} --json`, folder)).stdout);
    expect([endings.win, metrics.turns.low >= 4, metrics.turns.high <= 7]).toEqual([20, true, true]);
    expect((await playproof('check game.json --games 3', folder)).status).toBe(0);
  });

  test.each([
    ['version', /speaks version 2 of the protocol, and this Playproof speaks 1/],
    ['lines', /malformed message. Each is a JSON object, after its length/],
    ['text', /malformed reply. It must be a JSON object, but is: ok/],
    ['empty', /malformed reply. It must be an object with "outcome", or with "turn"/],
  ])('is told by check how it breaks the protocol: %s', async (fault, cause) => {
    const { status, stdout, stderr } = await playproof('check game.json', named(fault));
    expect([status, (stdout + stderr).replace(/\s+/g, ' ')]).toEqual([1, expect.stringMatching(cause)]);
  });
});
