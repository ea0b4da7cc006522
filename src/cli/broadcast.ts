import { type Command, Option } from 'commander';
import { InputError } from '../engine/errors.js';
import type { BroadcastOptions } from '../live/broadcast/broadcast.js';
import type { ServiceOptions } from '../live/chat/services.js';
import { printableLines } from '../report/printable.js';
import { GAME_ARGUMENT, timeoutOption, wholeNumber, withExamples, withRuleOptions } from './options.js';

/** Fixed, so that OBS finds the overlay again after a restart. */
const USUAL_PORT = 4748;
const SHORTEST_TOKEN = 16;

export function addBroadcast(program: Command): void {
  const command = program
    .command('broadcast')
    .description("Let a stream's chat play")
    .argument('<game>', GAME_ARGUMENT)
    .option('--twitch <channel>', "read this channel's chat; it needs no account")
    .option('--youtube <stream>', 'read the chat of this @channel or video; it needs a key in YOUTUBE_API_KEY')
    .option('--reply', 'answer in Twitch chat; it needs a login in TWITCH_TOKEN')
    .option('--delay <seconds>', 'how late viewers see the stream (default: 4 for Twitch, 60 for YouTube)', Number)
    .addOption(
      new Option('--mode <mode>', 'a seat each, or one that the crowd shares (default: to suit the game)').choices([
        'seats',
        'vote',
      ]),
    )
    .option('--players <n>', 'the number of seats (default in seats mode: one for everyone who joins)', wholeNumber)
    .option(
      '--agents <a,b>',
      "the agents that fill the other seats (default: the game's strongest, the learner or mcts)",
    )
    .option('--window <seconds>', 'how long chat has for each choice (default: 15)', Number)
    .option('--folder <dir>', 'where the show and its replays are kept (default: .playproof/broadcast/GAME)')
    .addOption(timeoutOption(30))
    .option('--port <n>', '0 takes any free one', wholeNumber, USUAL_PORT)
    .option('--host <address>', 'the address to listen on (default: this machine only)');
  withRuleOptions(command).action(broadcastCommand);
  withExamples(command, 'life-road', 'life-road --twitch my_channel', 'escalation --twitch my_channel --agents easy');
}

async function broadcastCommand(game: string, flags: BroadcastOptions & ServiceOptions): Promise<void> {
  const { openBroadcast } = await import('../live/broadcast/broadcast.js');
  const { serviceChats } = await import('../live/chat/services.js');
  const ownToken = process.env.PLAYPROOF_HOST_TOKEN || undefined;
  if (ownToken && !new RegExp(`^[\\w-]{${SHORTEST_TOKEN},}$`).test(ownToken)) {
    throw new InputError(`PLAYPROOF_HOST_TOKEN must be ${SHORTEST_TOKEN} or more letters, digits, - or _.`);
  }
  const { url, token, folder, overlayFile, close } = await openBroadcast(game, {
    ...flags,
    sources: serviceChats(flags, process.env),
    token: ownToken,
    log: (text) => process.stderr.write(`${printableLines(text)}\n`),
  });
  const lines = [
    `Overlay  ${url}/  (in OBS, a browser source of 1920 by 1080)`,
    `Chat     ${url}/chat`,
    `Host     ${url}/host#${ownToken ? 'YOUR_PLAYPROOF_HOST_TOKEN' : token}  (keep this one off the stream)`,
    `If OBS may start before the show, give its source this local file instead: ${overlayFile}`,
    `Saving to ${folder}. Ctrl-C stops the show, and the same command goes on with it.`,
  ];
  process.stdout.write(`${printableLines(lines.join('\n'))}\n`);
  await new Promise((resolve) => process.once('SIGINT', resolve).once('SIGTERM', resolve));
  await close();
}
