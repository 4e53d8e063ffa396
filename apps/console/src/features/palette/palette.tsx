import { fold } from '@ullage/dispatch/words';
import { CornerDownRight } from 'lucide-react';
import { useState } from 'react';
import { actionGroups } from '../../ui/actions.ts';
import { type Command, CommandList } from '../../ui/command-list.tsx';
import { ask, Dialog } from '../../ui/dialog.tsx';
import { Keys } from '../../ui/keys.tsx';
import { useLoadCommands } from './use-load-commands.tsx';
import { useRecordCommands } from './use-record-commands.tsx';
import './palette.css';

/** The actions in which each word of the query begins a word. Those that are blocked show only when asked for. */
function actionCommands(query: string): Command[] {
  const words = fold(query).split(' ');
  const wanted = (label: string) => words.every((word) => ` ${fold(label)}`.includes(` ${word}`));
  return actionGroups()
    .flatMap(({ title, actions }) => actions.map((action) => ({ ...action, group: title })))
    .filter(
      ({ label, movement, disabledBecause }) => !movement && wanted(label) && (query || !disabledBecause),
    )
    .sort((a, b) => Number(Boolean(a.disabledBecause)) - Number(Boolean(b.disabledBecause)))
    .map(({ label, icon: Icon = CornerDownRight, keys, disabledBecause, group, run }) => ({
      id: group + label,
      group,
      disabled: Boolean(disabledBecause),
      run,
      content: (
        <>
          <Icon />
          <span className="truncate">{label}</span>
          <span className="muted truncate push">
            {disabledBecause || (keys?.[0] && <Keys keys={keys[0]} />)}
          </span>
        </>
      ),
    }));
}

function Palette({ onChoice }: { onChoice: (command?: Command) => void }) {
  const [query, setQuery] = useState('');
  const wanted = query.trim();
  const [records, loads] = [useRecordCommands(wanted), useLoadCommands(wanted)];
  const actions = actionCommands(wanted);
  const commands = [
    ...actions.filter(({ disabled }) => !disabled),
    ...loads.commands.filter(({ named }) => named),
    // Figures may be a load's number as well as a site's code.
    ...records.commands.map((command) => ({ ...command, provisional: /\d/.test(wanted) })),
    ...loads.commands.filter(({ named }) => !named),
    ...actions.filter(({ disabled }) => disabled),
  ];
  return (
    <Dialog title="Find or do" onClose={() => onChoice()}>
      <CommandList
        label="Search"
        placeholder="Load number, reference, BOL, site, driver or action…"
        query={query}
        onQuery={setQuery}
        busy={records.busy || loads.busy}
        commands={commands.map((command) => ({
          ...command,
          provisional: command.provisional || command.disabled,
          run: () => onChoice(command),
        }))}
      />
      {loads.notice}
    </Dialog>
  );
}

export async function openPalette(): Promise<void> {
  const command = await ask<Command | undefined>((answer) => <Palette onChoice={answer} />);
  // Once the dialog has given the focus back, the command is free to move it.
  setTimeout(() => command?.run());
}
