import '../theme.css';
import { type JSX, render } from 'preact';
import type { LoadedCode } from '../../src/live/studio/game-reloader.js';
import { Fault } from './fault.js';
import { type ClientState, useStudio } from './link.js';
import { PairPage } from './pair-page.js';
import { PlayPage } from './play-page.js';
import { PlaytestPage } from './playtest-page.js';
import { ReplayPage } from './replay-page.js';
import { ReplaysPage } from './replays-page.js';
import { hrefOf, useRoute } from './route.js';
import { useSetup } from './setup-draft.js';
import { SetupPage } from './setup-page.js';
import { allowSinglePressesOnly } from './single-presses.js';
import './studio.css';

const TABS = { play: 'Play', setup: 'Set up', replays: 'Replays', playtest: 'Playtest', balance: 'Balance' };

interface PagesProps {
  code: LoadedCode;
  client: ClientState;
  markPlayed(step: number): void;
}

function App(): JSX.Element {
  const [client, markPlayed] = useStudio();
  if (client.isCut) {
    const text = 'Start it again with "playproof studio GAME", and reload this page.';
    return (
      <main>
        <Fault title="The studio has stopped" text={text} />
      </main>
    );
  }
  return client.code ? <Pages code={client.code} client={client} markPlayed={markPlayed} /> : <main />;
}

function Pages({ code, client, markPlayed }: PagesProps): JSX.Element {
  const { outline, number, fault } = code;
  const [asked, ...ids] = useRoute();
  const draft = useSetup(code);
  const current = client.plays.at(-1);
  const isPlaying = current !== undefined;
  const version = `${number} ${client.replays}`;
  const tab =
    asked === 'replays' || asked === 'playtest' || asked === 'balance'
      ? asked
      : asked !== 'setup' && isPlaying
        ? 'play'
        : 'setup';

  function page(): JSX.Element {
    if (tab === 'play') return <PlayPage client={client} draft={draft} version={version} markPlayed={markPlayed} />;
    if (tab === 'setup') return <SetupPage outline={outline} draft={draft} current={current} />;
    if (tab === 'playtest' || tab === 'balance')
      return (
        <PlaytestPage
          key={tab}
          kind={tab === 'balance' ? tab : 'run'}
          draft={draft}
          code={number}
          playtest={client.playtest}
        />
      );
    if (ids.length === 1)
      return <ReplayPage key={ids[0]} id={ids[0]} code={code} version={version} current={current} />;
    if (ids.length === 2) return <PairPage key={ids.join()} first={ids[0]} second={ids[1]} code={number} />;
    return <ReplaysPage outline={outline} version={version} />;
  }

  return (
    <>
      <header class="bar">
        <p class="brand">
          <b>{outline.name}</b> <span class="muted">Playproof studio</span>
        </p>
        <nav aria-label="Studio">
          {Object.entries(TABS)
            .filter(([name]) => name !== 'play' || isPlaying)
            .map(([name, title]) => (
              <a key={name} href={hrefOf(name)} aria-current={name === tab ? 'page' : undefined}>
                {title}
              </a>
            ))}
        </nav>
        {number > 1 && !fault && (
          <p key={number} class="toast" role="status">
            Reloaded
          </p>
        )}
      </header>
      <main>
        {fault === undefined ? (
          page()
        ) : (
          <Fault title="The game does not load" text={fault}>
            <p>Fix it and save: the studio is watching{isPlaying && ', and your game is kept'}.</p>
          </Fault>
        )}
      </main>
    </>
  );
}

allowSinglePressesOnly();
render(<App />, document.getElementById('app') ?? document.body);
