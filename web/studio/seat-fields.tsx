import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { seatColour } from '../../src/drawing/scene.js';
import type { Outline } from '../../src/live/studio/outline.js';
import type { Seat } from '../../src/live/studio/setup.js';

interface SeatsProps {
  outline: Outline;
  seats: Seat[];
  onChange(seats: Seat[]): void;
}

export function resized(seats: readonly Seat[], length: number, { opponent }: Outline): Seat[] {
  return Array.from({ length }, (_none, seat) => seats[seat] ?? { agent: opponent, name: '' });
}

export function SeatCount({ outline, seats, onChange }: SeatsProps): JSX.Element | null {
  const { players } = outline;
  if (players.min === players.max) return null;
  const counts = Array.from({ length: players.max - players.min + 1 }, (_none, at) => players.min + at);
  return (
    <select
      aria-label="Number of seats"
      value={seats.length}
      onChange={({ currentTarget }) => onChange(resized(seats, Number(currentTarget.value), outline))}
    >
      {counts.map((count) => (
        <option key={count}>{count}</option>
      ))}
    </select>
  );
}

export function SeatFields({ outline: { seatNames, agents }, seats, onChange }: SeatsProps): JSX.Element {
  const change = (seat: number, part: Partial<Seat>): void =>
    onChange(seats.map((each, at) => (at === seat ? { ...each, ...part } : each)));
  // A replay may have an agent that the list lacks, such as one with a budget of its own.
  const [first] = useState(seats);
  const offered = [...new Set([...agents, ...first.flatMap(({ agent }) => agent ?? [])])];
  return (
    <div class="seat-fields">
      {seats.map(({ agent, name }, seat) => (
        <div key={seat} class="row">
          <SeatMark seat={seat} />
          <input
            aria-label={`Name of ${seatNames[seat]}`}
            placeholder={seatNames[seat]}
            maxLength={60}
            value={name}
            onInput={({ currentTarget }) => change(seat, { name: currentTarget.value })}
          />
          <select
            aria-label={`Who plays ${seatNames[seat]}`}
            value={agent ?? ''}
            onChange={({ currentTarget }) => change(seat, { agent: currentTarget.value || null })}
          >
            <option value="">A person</option>
            <optgroup label="Agents">
              {offered.map((each) => (
                <option key={each}>{each}</option>
              ))}
            </optgroup>
          </select>
        </div>
      ))}
    </div>
  );
}

export function SeatMark({ seat }: { seat: number }): JSX.Element {
  return <span class="seat-mark" style={{ background: seatColour(seat) }} />;
}
