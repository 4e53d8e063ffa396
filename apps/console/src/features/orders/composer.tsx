import { useMutation } from '@tanstack/react-query';
import type { ErrorBody } from '@ullage/contract/errors';
import type { RunResult } from '@ullage/contract/runs';
import { Paperclip } from 'lucide-react';
import { useRef, useState } from 'react';
import { navigate } from 'wouter/use-browser-location';
import { failureOf } from '../../api/recovery.ts';
import { refreshTopics } from '../../api/topics.ts';
import { useActions } from '../../ui/actions.ts';
import { Button } from '../../ui/button.tsx';
import { FailureNotice } from '../../ui/failure-notice.tsx';
import { Field, TextField } from '../../ui/field.tsx';
import { focusField } from '../../ui/findings.tsx';
import { Form } from '../../ui/form.tsx';
import { Keys } from '../../ui/keys.tsx';
import { useStoredDraft } from '../editor/use-stored-draft.ts';
import { readMessage, type Typed } from './read-message.ts';
import { RunNotice } from './run-notice.tsx';
import { RunningRuns } from './running-runs.tsx';
import { useDropped } from './use-dropped.ts';

const TEXT = 'payload.text';
const blank: Typed = { text: '', sender: '' };

interface ReadFile {
  file: File;
  result?: RunResult;
  failure?: ErrorBody;
}

function show({ execution: { id, status } }: RunResult): void {
  refreshTopics(['orders', 'reviews']);
  if (status === 'completed' && location.pathname.startsWith('/orders')) navigate(`/orders/${id}`);
}

/** Takes a message as text or as .eml files, and says what became of each. */
export function Composer({ blocked }: { blocked?: string }) {
  const [typed = blank, store] = useStoredDraft<Typed>('order-message');
  const [files, setFiles] = useState<ReadFile[]>([]);
  const picker = useRef<HTMLInputElement>(null);

  const reading = useMutation({
    mutationFn: readMessage,
    onSuccess(result) {
      if (!result.execution.error) store(undefined);
      // Out of the input, the next key can save the draft.
      if (result.execution.status === 'completed') (document.activeElement as HTMLElement).blur();
      show(result);
    },
  });
  function readText() {
    if (blocked || reading.isPending) return;
    setFiles([]);
    reading.mutate(typed);
  }

  async function readFiles(chosen: File[]) {
    reading.reset();
    setFiles((before) => [
      ...before.filter(({ file, failure }) => failure && !chosen.includes(file)),
      ...chosen.map((file) => ({ file })),
    ]);
    for (const file of chosen) {
      const read: ReadFile = await readMessage(file).then(
        (result) => ({ file, result }),
        (error) => ({ file, failure: failureOf(error) }),
      );
      setFiles((before) => before.map((other) => (other.file === file ? read : other)));
      if (read.result) show(read.result);
    }
  }

  const dragging = useDropped(readFiles, (text) => {
    store({ ...typed, text: typed.text ? `${typed.text}\n${text}` : text });
    focusField(TEXT);
  });
  useActions('New message', [
    { label: 'Type or paste a message', keys: ['M'], run: () => focusField(TEXT) },
    { label: 'Read order', keys: ['Mod+Enter'], whileTyping: true, disabledBecause: blocked, run: readText },
  ]);

  return (
    <section className="composer stack" aria-label="New message" data-dropping={dragging || undefined}>
      <Form mutation={reading} onSubmit={readText}>
        <Field name={TEXT} label="Message" note="an e-mail or a text">
          {(control) => (
            <textarea
              className="input"
              rows={4}
              placeholder="store 0042 needs 5k NL and 2k prem weds am"
              value={typed.text}
              readOnly={reading.isPending}
              onChange={({ target }) => store({ ...typed, text: target.value })}
              {...control}
            />
          )}
        </Field>
        <TextField
          name="payload.sender"
          label="Sender"
          note="address or phone, optional"
          value={typed.sender}
          readOnly={reading.isPending}
          onChange={(sender) => store({ ...typed, sender })}
        />
        <div className="row wrap action-buttons">
          <Button
            variant="ghost"
            icon={Paperclip}
            disabledBecause={blocked}
            onClick={() => picker.current?.click()}
          >
            Open .eml
          </Button>
          <Button type="submit" className="push" pending={reading.isPending} disabledBecause={blocked}>
            Read order
            <span aria-hidden>
              <Keys keys="Mod+↵" />
            </span>
          </Button>
        </div>
      </Form>
      <input
        ref={picker}
        hidden
        multiple
        type="file"
        accept=".eml,message/rfc822"
        aria-label="E-mail files"
        onChange={({ target }) => {
          void readFiles([...(target.files ?? [])]);
          target.value = '';
        }}
      />
      <RunningRuns blocked={blocked} />
      {reading.data && <RunNotice result={reading.data} onRetry={readText} />}
      {files.map(({ file, result, failure }) => (
        <div key={`${file.name} ${file.lastModified}`}>
          <p className="muted truncate">
            {file.name}
            {!result && !failure && ': being read…'}
            {result?.execution.status === 'completed' && ': read'}
          </p>
          {result && <RunNotice result={result} onRetry={() => readFiles([file])} />}
          {failure && <FailureNotice failure={failure} onRetry={() => readFiles([file])} />}
        </div>
      ))}
    </section>
  );
}
