import { Search } from 'lucide-react';
import { type KeyboardEvent, type ReactNode, useEffect, useId, useState } from 'react';
import './command-list.css';

export interface Command {
  id: string;
  /** A heading, shown above the first of a run of commands that share it. */
  group?: string;
  content: ReactNode;
  disabled?: boolean;
  /** A better match may be about to take its place, so Enter waits for that. */
  provisional?: boolean;
  run(): void;
}

interface CommandListProps {
  label: string;
  placeholder: string;
  query: string;
  onQuery: (query: string) => void;
  commands: Command[];
  /** More commands are on their way. */
  busy: boolean;
}

/** An input over a list that is always open: type, use the arrows, press Enter. */
export function CommandList({ label, placeholder, query, onQuery, commands, busy }: CommandListProps) {
  const listId = useId();
  // Kept by id, so that commands arriving late do not slip under the highlight.
  const [movedTo, moveTo] = useState<string>();
  const [entered, setEntered] = useState(false);
  const index = Math.max(
    0,
    commands.findIndex(({ id }) => id === movedTo),
  );
  const active = commands[index];
  const settled = !busy || (active && (!active.provisional || active.id === movedTo));

  useEffect(() => {
    if (!entered || !settled) return;
    setEntered(false);
    if (!active?.disabled) active?.run();
  }, [entered, settled, active]);

  function onKeyDown(event: KeyboardEvent) {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (event.key === 'Enter' && !event.repeat && !event.nativeEvent.isComposing) setEntered(true);
    else if (step) {
      const next = (index + step + commands.length) % commands.length;
      moveTo(commands[next]?.id);
      document.getElementById(`${listId}-${next}`)?.scrollIntoView({ block: 'nearest' });
    } else return;
    event.preventDefault();
  }

  return (
    <div className="command-list">
      <div className="command-input">
        <Search />
        <input
          role="combobox"
          aria-label={label}
          aria-expanded={commands.length > 0}
          aria-controls={listId}
          aria-activedescendant={active && `${listId}-${index}`}
          autoComplete="off"
          spellCheck={false}
          maxLength={200}
          placeholder={placeholder}
          value={query}
          onChange={({ target }) => {
            moveTo(undefined);
            setEntered(false);
            onQuery(target.value);
          }}
          onKeyDown={onKeyDown}
        />
      </div>
      <div id={listId} role="listbox" aria-label="Matches" tabIndex={-1} hidden={commands.length === 0}>
        {commands.map(({ id, group, content, disabled, run }, at) => (
          // biome-ignore lint/a11y/useFocusableInteractive lint/a11y/useKeyWithClickEvents: the input has the focus and the keys
          <div
            key={id}
            id={`${listId}-${at}`}
            role="option"
            aria-selected={at === index}
            aria-disabled={disabled || undefined}
            data-heading={group === commands[at - 1]?.group ? undefined : group}
            onPointerMove={({ movementX, movementY }) => (movementX || movementY) && moveTo(id)}
            onClick={() => disabled || run()}
          >
            {content}
          </div>
        ))}
      </div>
      <p className="muted" role="status">
        {commands.length === 0 && (busy ? 'Looking…' : 'Nothing matches.')}
      </p>
    </div>
  );
}
