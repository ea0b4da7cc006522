import type { JSX } from 'preact';
import { useId, useState } from 'preact/hooks';
import { tryParseJson } from '../../src/engine/plain-data.js';
import type { RuleControl } from '../../src/live/studio/rule-controls.js';
import type { Setup } from '../../src/live/studio/setup.js';
import { sentenceCase } from '../report/wording.js';

interface Settings {
  set: Setup['set'];
  faults: Record<string, string>;
  onChange(set: Setup['set']): void;
}

type Group = Extract<RuleControl, { kind: 'group' }>;
type Leaf = Exclude<RuleControl, Group>;

const isWithin = (key: string, outer: string): boolean => key === outer || key.startsWith(`${outer}.`);

export function RuleFields({ controls, ...settings }: Settings & { controls: RuleControl[] }): JSX.Element {
  return (
    <>
      {controls.map((control) =>
        control.kind === 'group' ? (
          <RuleGroup key={control.key} group={control} {...settings} />
        ) : (
          <RuleField key={control.key} control={control} {...settings} />
        ),
      )}
    </>
  );
}

/** Its fields are made only once it is opened, since a table may have thousands. */
function RuleGroup({ group, ...settings }: Settings & { group: Group }): JSX.Element {
  const [isOpen, setIsOpen] = useState(false);
  const holds = (keyed: object): boolean => Object.keys(keyed).some((key) => isWithin(key, group.key));
  const mark = holds(settings.faults) ? 'has an error' : holds(settings.set) && 'changed';
  return (
    <details class="rule-group" onToggle={({ currentTarget }) => setIsOpen(currentTarget.open)}>
      <summary>
        <b>{group.label}</b> {mark && <span class="tag">{mark}</span>} <span class="muted">{group.description}</span>
      </summary>
      {isOpen && <RuleFields controls={group.controls} {...settings} />}
    </details>
  );
}

function RuleField({ control, set, faults, onChange }: Settings & { control: Leaf }): JSX.Element {
  const { key, label, description, kind } = control;
  const id = useId();
  const isSet = Object.hasOwn(set, key);
  const fault = Object.hasOwn(faults, key) ? faults[key] : undefined;
  const others = Object.fromEntries(Object.entries(set).filter(([other]) => !isWithin(other, key)));
  const hint = kind === 'text' && control.hint;
  return (
    <div class={kind === 'json' || kind === 'some_of' ? 'rule tall' : 'rule'}>
      <div>
        <label id={`${id}-label`} for={id}>
          {label}
        </label>{' '}
        {isSet && (
          <button type="button" class="tag" aria-label={`Reset ${key}`} onClick={() => onChange(others)}>
            reset
          </button>
        )}
        <small id={`${id}-about`} class="muted">
          {description} {hint && <span class="hint">({hint})</span>}
        </small>
      </div>
      <RuleInput
        id={id}
        control={control}
        text={isSet ? set[key] : control.text}
        isFaulty={fault !== undefined}
        onText={(text) => onChange({ ...others, [key]: text })}
      />
      {fault && (
        <small id={`${id}-fault`} class="rule-fault" role="alert">
          {sentenceCase(fault)}
        </small>
      )}
    </div>
  );
}

interface RuleInputProps {
  id: string;
  control: Leaf;
  text: string;
  isFaulty: boolean;
  onText(text: string): void;
}

function RuleInput({ id, control, text, isFaulty, onText }: RuleInputProps): JSX.Element {
  const shared = { id, 'aria-invalid': isFaulty, 'aria-describedby': `${id}-about${isFaulty ? ` ${id}-fault` : ''}` };
  const typed = { ...shared, value: text, onInput: (event: Event) => onText((event.target as HTMLInputElement).value) };
  switch (control.kind) {
    case 'text':
      return <input {...typed} autocomplete="off" placeholder="none" spellcheck={false} />;
    case 'json':
      return <textarea {...typed} rows={3} spellcheck={false} />;
    case 'switch':
      return (
        <input
          {...shared}
          type="checkbox"
          checked={(/^(true|false)$/.test(text) ? text : control.text) === 'true'}
          onChange={({ currentTarget }) => onText(String(currentTarget.checked))}
        />
      );
    case 'one_of':
      return (
        <select {...typed}>
          {control.options.map((option) => (
            <option key={option} value={option}>
              {option || 'none'}
            </option>
          ))}
        </select>
      );
    case 'some_of': {
      const picked = listIn(text) ?? listIn(control.text) ?? [];
      const toggled = (option: string): unknown[] =>
        picked.includes(option) ? picked.filter((each) => each !== option) : [...picked, option];
      return (
        <fieldset class="chips" aria-labelledby={`${id}-label`}>
          {control.options.map((option) => (
            <button
              key={option}
              type="button"
              aria-pressed={picked.includes(option)}
              onClick={() => onText(JSON.stringify(toggled(option)))}
            >
              {picked.includes(option) && <small>{picked.indexOf(option) + 1} </small>}
              {option}
            </button>
          ))}
        </fieldset>
      );
    }
  }
}

/** The command's `--set` may have written a list in another way than JSON. */
function listIn(text: string): unknown[] | undefined {
  const value = tryParseJson(text);
  return value === undefined ? undefined : [value].flat();
}
