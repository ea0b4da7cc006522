import type { JSX } from 'preact';

const MOST_CHANGES = 8;

export function Changes({ label, changes }: { label?: string; changes: readonly string[] }): JSX.Element {
  return (
    <p class="changes">
      {label}
      {changes.slice(0, MOST_CHANGES).map((change) => (
        <code key={change}>{change}</code>
      ))}
      {changes.length > MOST_CHANGES && `and ${changes.length - MOST_CHANGES} more`}
    </p>
  );
}
