import type { Command } from 'commander';
import { DEFAULT_TIMEOUT_SECONDS } from '../input/game-limits.js';
import type { ReplayOptions } from '../replay/files/verify.js';
import { printJson } from '../report/printable.js';
import { EXIT } from './exit.js';
import { timeoutOption, withExamples, withRuleOptions } from './options.js';

interface ReplayFlags extends ReplayOptions {
  quiet?: boolean;
  json?: boolean;
}

export function addReplay(program: Command): void {
  const command = program
    .command('replay')
    .description('What happened? With rule options: the same seed and choices under other rules')
    .argument('<file>', 'a replay, as --save-replays keeps it');
  withRuleOptions(command)
    .option('--game <game>', "the path to the game's file, unless it is a shipped game")
    .option('--save <file>', 'keep the game as these choices play now, for diff')
    .addOption(timeoutOption())
    .option('--quiet', 'only verify, and do not tell the game')
    .option('--json', 'the result as JSON, and nothing else, on standard output')
    .action(replayCommand);
  withExamples(
    command,
    'kept.json',
    'kept.json --game ./game.ts',
    'pig-game.json --set target=50 --save twin.json --quiet',
  );
}

async function replayCommand(file: string, { quiet, json, ...options }: ReplayFlags): Promise<void> {
  const { replayFile, wentWell } = await import('../replay/files/verify.js');
  const { tellReplay } = await import('../report/replay-text.js');
  const { replayVerdict } = await import('../report/replay-verdict.js');
  const { withinSeconds } = await import('../input/time-limit.js');
  const { loadWatched } = await import('../runner/trial-load.js');
  const { timeout = DEFAULT_TIMEOUT_SECONDS } = options;

  const { result, game, replay } = await replayFile(file, { ...options, timeout }, (source) =>
    loadWatched(source, timeout),
  );
  const told = (): string => withinSeconds(timeout, 'as it was told in words', () => tellReplay(game, replay));
  if (!wentWell(result)) process.exitCode = EXIT.gameAtFault;
  if (json) printJson(result);
  else
    process.stdout.write(
      (quiet ? '' : `${result.other_rules ? 'Under the other rules:\n' : ''}${told()}\n\n`) +
        replayVerdict(game, result),
    );
}
