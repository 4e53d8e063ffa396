import { MAX_BULK_LOADS } from '@ullage/contract/gate';
import { type ImportKind, importKind, MAX_FILE_MB } from '@ullage/contract/imports';
import { figure } from '@ullage/dispatch/words';
import { FileSpreadsheet, Upload } from 'lucide-react';
import { useEffect, useRef, useState } from 'react';
import { useSearchParams } from 'wouter';
import { api } from '../../api/api.ts';
import { failureOf } from '../../api/recovery.ts';
import { Button } from '../../ui/button.tsx';
import { FailureNotice } from '../../ui/failure-notice.tsx';
import { Notice } from '../../ui/notice.tsx';
import { Page } from '../../ui/page.tsx';
import { useSession } from '../account/session.ts';
import { useRecords } from '../records/use-records.ts';
import { DownloadButtons } from './download-buttons.tsx';
import { importBlock, kindHelp } from './kinds.ts';
import type { Job } from './use-job.ts';
import { useOpen } from './use-open.ts';

const capitalized = (word: string) => word.charAt(0).toUpperCase() + word.slice(1);

export function ChooseSheet({ start }: { start: (job: Job) => void }) {
  const [query, setQuery] = useSearchParams();
  const kind = importKind.safeParse(query.get('kind')).data ?? 'loads';
  const choose = (kind: string) => setQuery({ kind }, { replace: true });
  const blocked = importBlock(useSession(), kind);
  const hasNoTanks = useRecords('tanks').data?.size === 0;
  const opening = useOpen(start);
  const chooser = useRef<HTMLInputElement>(null);
  const [isOver, setOver] = useState(false);

  function open(file: File | undefined, text?: string) {
    if (blocked || opening.isPending) return;
    // Copied cells come with a picture of themselves, so their text goes first.
    if (text) opening.mutate({ kind, name: 'Pasted cells', text });
    else if (file) opening.mutate({ kind, name: file.name, file });
  }

  useEffect(() => {
    const listening = new AbortController();
    const on = <Name extends keyof DocumentEventMap>(
      name: Name,
      react: (event: DocumentEventMap[Name]) => void,
    ) =>
      document.addEventListener(
        name,
        (event) => {
          if ((event.target as Element).closest?.('dialog')) return;
          event.preventDefault();
          setOver(name === 'dragover');
          react(event);
        },
        listening,
      );
    on('dragover', () => {});
    on('dragleave', () => {});
    on('drop', ({ dataTransfer }) => open(dataTransfer?.files[0]));
    on('paste', ({ clipboardData }) => open(clipboardData?.files[0], clipboardData?.getData('text/plain')));
    return () => listening.abort();
  });

  return (
    <Page title="Import">
      <div className="stack choose-sheet">
        <fieldset className="tabs" aria-label="What to import">
          {(Object.keys(kindHelp) as ImportKind[]).map((one) => (
            <button key={one} type="button" aria-pressed={one === kind} onClick={() => choose(one)}>
              {capitalized(one)}
            </button>
          ))}
        </fieldset>
        {hasNoTanks && (kind === 'loads' || kind === 'readings') && (
          <Notice
            title="There are no tanks yet."
            actions={
              <Button small onClick={() => choose('tanks')}>
                Import tanks first
              </Button>
            }
          />
        )}
        {opening.error && (
          <FailureNotice
            failure={failureOf(opening.error)}
            onRetry={() => opening.mutate(opening.variables)}
          />
        )}
        <div className="drop-zone" data-over={isOver || undefined}>
          <FileSpreadsheet />
          <h2>Drop a sheet of {kind} here, or paste its cells</h2>
          <p className="muted">{kindHelp[kind]}</p>
          <Button
            variant="primary"
            icon={Upload}
            pending={opening.isPending}
            disabledBecause={blocked}
            onClick={() => chooser.current?.click()}
          >
            Choose a file
          </Button>
          <input
            ref={chooser}
            hidden
            type="file"
            aria-label="Sheet file"
            accept=".csv,.tsv,.txt,.xlsx,.xlsm"
            onChange={({ target }) => {
              open(target.files?.[0]);
              target.value = '';
            }}
          />
          <p className="muted">
            CSV, TSV or xlsx, up to {MAX_FILE_MB} MB and {figure(MAX_BULK_LOADS)} loads. Every row is checked
            before anything is saved.
          </p>
        </div>
        <div className="row">
          <span className="muted">Or start from a template:</span>
          <DownloadButtons
            name={`${kind}-template`}
            fetch={(format) => api.getImportTemplate({ kind, format })}
          />
        </div>
      </div>
    </Page>
  );
}
