// Makes the README's pictures in docs/images/, from the real commands. Each game has a fresh seed, so they vary.
//   npm run screenshots                          all of them
//   npm run screenshots -- report --games 20     one, with further options for its command
//   npm run screenshots -- report FILE.html      of a report that is already written
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';

const ROOT = fileURLToPath(new URL('..', import.meta.url));
const MOST_KB = 300;
const DESKTOP = { viewport: { width: 1280, height: 800 } };
const HALF_DESKTOP = { viewport: { width: 800, height: 1000 }, deviceScaleFactor: 0.8 };
const STREAM = { viewport: { width: 1920, height: 1080 }, deviceScaleFactor: 2 / 3 };
const VIEWERS = ['otter', 'heron', 'badger', 'lynx'];
const PICTURES = { report, escalation, 'life-road': lifeRoad };

/** The findings and the ranked deltas are a screen or two apart, so they are set side by side. */
async function report(options) {
  const isWritten = options[0]?.endsWith('.html');
  const file = isWritten ? resolve(options[0]) : join(folder, 'report.html');
  if (!isWritten) await once(playproof(['sweep', 'escalation', '--html', file, ...options], 'ignore'), 'exit');
  const page = await open(pathToFileURL(file).href, HALF_DESKTOP);
  const deltas = page.getByRole('heading', { level: 2, name: 'Modifiers', exact: true });
  await deltas.waitFor();
  const halves = [await page.screenshot()];
  await deltas.evaluate((heading) => scrollBy(0, heading.getBoundingClientRect().top - 72));
  halves.push(await page.screenshot());
  const both = await open('about:blank', DESKTOP);
  const images = halves.map((half) => `<img src="data:image/png;base64,${half.toString('base64')}">`);
  await both.setContent(
    `<body style="display: flex; gap: 1px; margin: 0; overflow: hidden; background: #ccc">${images.join('')}`,
  );
  return both;
}

async function escalation(options) {
  const rules = ['--set', 'depth=3', '--with', 'bomb', '--with', 'shrink', '--with', 'wildcard'];
  const [url] = await addressesOf(['studio', 'escalation', ...rules, ...options], 1);
  const page = await open(url, DESKTOP);
  await press(page, 'Start playing');
  for (let moves = 0, seen = ''; ; ) {
    const table = page.locator(`:is([data-stage=choosing], [data-stage=over]):not([data-step="${seen}"])`);
    const { stage, step } = await table.evaluate(({ dataset }) => ({ ...dataset }));
    if (stage === 'choosing' && moves === 3) return page;
    await press(page, stage === 'over' ? 'New game' : 'Play it');
    moves = stage === 'over' ? 0 : moves + 1;
    seen = step;
  }
}

async function lifeRoad(options) {
  const urls = await addressesOf(['broadcast', 'life-road', '--players', '6', '--window', '20', ...options], 3);
  const [overlay, chat, host] = await Promise.all(urls.map((url) => open(url, STREAM)));
  async function say(names, text) {
    for (const name of names) {
      await chat.getByLabel('Your name').fill(name);
      await chat.getByLabel('Message').fill(text);
      await chat.keyboard.press('Enter');
    }
  }
  await say(VIEWERS, '!join');
  await overlay.getByText(`${VIEWERS.length} joined`).waitFor();
  await press(host, 'Start');
  for (let round = 1; ; round++) {
    await overlay.getByText(`Round ${round}: choose`).waitFor();
    await say(round < 8 ? VIEWERS : VIEWERS.slice(2), 'spin');
    if (round === 8) return overlay;
    await press(host, 'Skip');
    await overlay.locator('[data-act=playing]').waitFor();
    await press(host, 'Skip');
  }
}

function playproof(args, output) {
  const stdio = ['ignore', output, 'inherit'];
  const child = spawn(process.execPath, [join(ROOT, 'dist/cli/main.js'), ...args], { cwd: folder, stdio });
  children.push({ child, ended: once(child, 'exit') });
  return child;
}

/** Starts a server, and gives the first addresses that it prints. */
async function addressesOf(args, count) {
  const urls = [];
  for await (const line of createInterface(playproof([...args, '--port', '0'], 'pipe').stdout)) {
    urls.push(...(line.match(/http:\S+/g) ?? []));
    if (urls.length >= count) return urls;
  }
  throw new Error(`playproof ${args[0]} ended before it printed its address.`);
}

async function open(url, screen) {
  const page = await browser.newPage({ reducedMotion: 'reduce', ...screen });
  await page.goto(url);
  return page;
}

function press(page, name) {
  return page.getByRole('button', { name, exact: true }).click();
}

function findChromium() {
  const names = ['chromium', 'chromium-browser', 'google-chrome'];
  const onPath = (process.env.PATH ?? '').split(delimiter).flatMap((place) => names.map((name) => join(place, name)));
  return (
    process.env.PLAYPROOF_CHROMIUM ??
    onPath.find(existsSync) ??
    refuse('Put Chromium on PATH, or in PLAYPROOF_CHROMIUM.')
  );
}

function refuse(message) {
  console.error(message);
  process.exit(2);
}

const [only, ...options] = process.argv.slice(2);
const names = Object.keys(PICTURES);
if (only && !names.includes(only)) refuse(`There is no picture "${only}". Choose from ${names.join(', ')}.`);

const browser = await chromium.launch({ executablePath: findChromium(), args: ['--disable-gpu'] });
const folder = mkdtempSync(join(tmpdir(), 'playproof-screenshots-'));
const children = [];
try {
  for (const name of only ? [only] : names) {
    const path = join(ROOT, 'docs/images', `${name}.png`);
    await (await PICTURES[name](options)).screenshot({ path });
    const kb = Math.ceil(statSync(path).size / 1000);
    console.log(`${path}: ${kb} KB${kb > MOST_KB ? `, which is over ${MOST_KB}` : ''}`);
    if (kb > MOST_KB) process.exitCode = 1;
  }
} finally {
  await browser.close();
  for (const { child } of children) child.kill('SIGINT');
  await Promise.all(children.map(({ ended }) => ended));
  rmSync(folder, { recursive: true });
}
