import type { Connections } from '@ullage/contract/handoffs';
import { Button } from '../../ui/button.tsx';
import { TextField } from '../../ui/field.tsx';
import { Form } from '../../ui/form.tsx';
import { Collisions } from '../records/collisions.tsx';
import { useConnectionsChange } from './use-connections.ts';

const labels = { 'reader.url': 'API address', 'reader.model': 'Model' };

export function ReaderForm(connections: Connections) {
  const { reader } = connections;
  const change = useConnectionsChange(connections, labels, 'The order reader is saved.');
  // The key is read from its input, since a draft that outlives the page is no place for it.
  const save = (inputs: Record<string, string>) =>
    change.mutate((values) => ({
      reader: {
        url: values['reader.url'] ?? '',
        model: values['reader.model'] ?? '',
        api_key: inputs['reader.api_key'] || undefined,
      },
    }));

  return (
    <section className="card padded stack" aria-label="Order reader">
      <div className="row">
        <h2>Order reader</h2>
        <span className={reader ? 'badge info' : 'badge'}>{reader ? 'Model' : 'Built in'}</span>
      </div>
      <p className="muted">
        The built-in reader needs no network. With an OpenAI-compatible API instead, the text of each order
        message is sent there, and its answer is checked against your records and the message's own words.
      </p>
      {/* A save empties the key's input. */}
      <Form key={change.saves} mutation={change} onSubmit={save}>
        <Collisions {...change.collisions} />
        <TextField {...change.input('reader.url')} placeholder="https://models.example.com/v1" />
        <TextField {...change.input('reader.model')} />
        <TextField
          name="reader.api_key"
          label="API key"
          type="password"
          autoComplete="new-password"
          note={reader?.has_api_key ? 'stored; enter it again if the host changes' : 'optional'}
        />
        <div className="row wrap">
          <Button type="submit" variant="primary" pending={change.isPending}>
            Save reader
          </Button>
          {reader && (
            <Button onClick={() => change.mutate(() => ({ reader: null }))}>Use the built-in reader</Button>
          )}
        </div>
      </Form>
    </section>
  );
}
