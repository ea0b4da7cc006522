import { once } from 'node:events';
import { appendFileSync, cpSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { inflateRawSync } from 'node:zlib';
import { describe, expect, onTestFinished, test } from 'vitest';
import { until } from '../broadcast/listening.js';
import { folderWith, playproof, ROOT, startPlayproof } from '../harness/command.js';
import { agent, connect, person, startStudio } from '../studio/studio.js';
import { hasGodot, hasPython, pigProject } from './projects.js';

const jsonOf = async (call: string, folder: string) => {
  const { stdout, stderr } = await playproof(`${call} --threads 1 --json --no-check`, folder);
  return stdout ? JSON.parse(stdout) : expect.unreachable(stderr);
};

test('init adds only the add-on and an adapter to a project, and keeps a game.gd of its own', async () => {
  const folder = folderWith({ 'project.godot': '', 'game.gd': 'extends Node' });
  const { stdout } = await playproof('init --godot', folder);
  expect(readdirSync(folder).sort()).toEqual(['addons', 'game.gd', 'playtest.gd', 'project.godot']);
  expect([readFileSync(join(folder, 'game.gd'), 'utf8'), stdout]).toEqual([
    'extends Node',
    expect.stringContaining('run playtest.gd'),
  ]);
});

describe.skipIf(!hasGodot)('a Godot project', () => {
  test('the guide leads from a project with no adapter to its finding', async () => {
    const folder = folderWith();
    cpSync(join(ROOT, 'template/godot/duel'), folder, { recursive: true });
    rmSync(join(folder, 'game.gd'));
    let printed = '';
    for (const [, kind, text] of readFileSync(join(ROOT, 'docs/guides/godot.md'), 'utf8').matchAll(
      /```(sh|gdscript)\n(.*?)\n```/gs,
    )) {
      if (kind === 'gdscript') {
        writeFileSync(join(folder, 'game.gd'), `${text}\n`);
        continue;
      }
      const { status, stdout, stderr } = await playproof(text.replace('playproof ', ''), folder);
      expect(status, stdout + stderr).toBe(0);
      printed = stdout;
    }
    expect(printed).toContain('"fireball" is nearly always the right move.');

    // The example's own adapter plays the same game, and its table can be changed.
    cpSync(join(ROOT, 'template/godot/duel/game.gd'), join(folder, 'game.gd'));
    const { metrics } = await jsonOf('compare game.gd --agents random --games 30 --vs spells.spark.damage=30', folder);
    expect(metrics.turns.verdict).toBe('lower');
  });

  test('a class that is added later is found, and no scene, timer or save outlasts its game', async () => {
    const folder = await pigProject();
    writeFileSync(
      join(folder, 'coin.gd'),
      'class_name Coin\nextends Node\nvar side = -1\nfunc toss():\n\tawait create_tween().tween_interval(3).finished\n\tside = randi() % 2\n',
    );
    writeFileSync(
      join(folder, 'coin.tscn'),
      '[gd_scene format=3]\n[ext_resource type="Script" path="res://coin.gd" id="1"]\n[node name="Coin" type="Node"]\nscript = ExtResource("1")\n',
    );
    writeFileSync(
      join(folder, 'toss.gd'),
      `extends PlayproofGame
static var is_late = false
var coin: Coin
func describe(): return {"name": "toss", "players": 2, "rules": {"half": 1.0, "whole": 1}}
func setup():
	assert(tree.root.get_child_count() == 0 and rules["half"] / 2 == 0.5 and rules["whole"] is int)
	assert(not FileAccess.file_exists("user://save"))
	FileAccess.open("user://save", FileAccess.WRITE).close()
	is_late = false
	coin = open_scene("res://coin.tscn")
func turn(): return 0
func actions(_seat): return [Vector2i(1, -2)]
func apply(cell: Vector2i, _seat):
	coin.toss()
	await until(func(): return coin.side >= 0)
	assert(not is_late)
	tree.create_timer(2).timeout.connect(get_script().be_late)
static func be_late(): is_late = true
func outcome(): return {"winners": [coin.side]} if coin.side >= 0 else {}
func view(_seat): return {}
`,
    );
    const { endings, metrics } = await jsonOf('run toss.gd --agents random --games 60 --save-replays kept', folder);
    expect([endings.win, metrics['win_rate.0'].low < 0.5, metrics['win_rate.0'].high > 0.5]).toEqual([60, true, true]);
    const [kept] = readdirSync(join(folder, 'kept')).filter((name) => name.endsWith('.json'));
    expect(JSON.parse(readFileSync(join(folder, 'kept', kept), 'utf8')).turns[0].action).toEqual([1, -2]);
  });
});

describe.skipIf(!hasPython)('a game in another process', () => {
  test('is swept, tuned and balanced, with a page whose replays play', async () => {
    const folder = await pigProject();
    const swept = await jsonOf('sweep bids.py --agents random --games 10', folder);
    expect(swept.summary.top_modifiers.map(({ id }) => id)).toEqual(['long']);

    const tuned = await playproof(
      [
        'tune',
        'bids.py',
        ...'--agents random --vary rounds=1..4 --games 200 --threads 1 --goal'.split(' '),
        'turns in 5..7',
      ],
      folder,
    );
    expect(tuned.stdout).toMatch(/rounds +2 +3/);
    const { choices } = await jsonOf('balance bids.py --agents random --games 30', folder);
    await jsonOf('run game.py --agents hold_at_20 --games 60 --set target=2 --html page.html', folder);
    const [, packed] = /"packed":"(.*?)"/.exec(readFileSync(join(folder, 'page.html'), 'utf8'));
    expect(inflateRawSync(Buffer.from(packed, 'base64')).toString()).toContain('Player 1: roll');
    expect(choices.high.denied.value).toBeLessThan(choices.low.denied.value);
  });

  test('has replays that verify, and a store that notices a changed module but not a saved report', async () => {
    const folder = await pigProject();
    writeFileSync(join(folder, 'helper.py'), '');
    appendFileSync(join(folder, 'game.py'), 'import helper\n');
    await playproof('run game.py --agents random --only 0 --save-replays kept --threads 1', folder);
    const [kept] = readdirSync(join(folder, 'kept'));
    expect((await playproof(`replay kept/${kept} --game game.py --quiet`, folder)).status).toBe(0);
    await jsonOf('run game.py --agents random --games 10 --set target=10', folder);
    writeFileSync(join(folder, 'report.json'), '{}');
    expect((await jsonOf('compare 1 --games 12', folder)).games).toBe(12);
    appendFileSync(join(folder, 'helper.py'), '# edited\n');
    expect((await jsonOf('compare 1', folder)).games).toBe(10);
    expect((await playproof('compare 1 --games 40', folder)).stderr).toMatch(/helper.py has changed/);
    expect((await playproof('report 1', folder)).status).toBe(0);
  });

  test('is refused by the queue, which says why', async () => {
    const server = createServer((socket) => socket.destroy()).listen(0, '127.0.0.1');
    onTestFinished(() => void server.close());
    await once(server, 'listening');
    const folder = await pigProject();
    const { status, stderr } = await playproof(
      `run game.py --queue redis://127.0.0.1:${server.address().port}`,
      folder,
    );
    expect([status, stderr]).toEqual([2, expect.stringMatching(/queue can carry only JavaScript/)]);
  });

  test('is played in the studio, which loads it again when it is saved', async () => {
    const pig = readFileSync(join(ROOT, 'template/python/game.py'), 'utf8');
    const { url, save } = await startStudio('game.py', { 'game.py': pig });
    const { start, stage, answer } = await connect(url);
    await start({ seats: [person(), agent('hold_at_20')] });
    await stage('choosing');
    await answer('choose', { index: 1 });
    await stage('choosing');
    save('game.py', pig.replace('"target": 100', '"target": 0'));
    await stage('over');
  });

  test('is broadcast, with bots that play it to the end', async () => {
    const folder = await pigProject();
    const { child, printed } = startPlayproof(
      'broadcast game.py --set target=4 --agents random --window 0.1 --port 0'.split(' '),
      folder,
    );
    onTestFinished(() => void child.kill('SIGKILL'));
    await until(() => printed.stderr.includes('Game 1 is over') || child.exitCode !== null);
    expect(existsSync(join(folder, /replay is (\S+json)/.exec(printed.stderr)?.[1] ?? printed.stderr))).toBe(true);
  });
});
