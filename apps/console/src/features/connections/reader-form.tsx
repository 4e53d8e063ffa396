import type { Connections } from '@ullage/contract/handoffs';
import { Button } from '../../ui/button.tsx';
import { TextField } from '../../ui/field.tsx';
import { Form } from '../../ui/form.tsx';
import { useConnectionsChange } from './use-connections.ts';

export function ReaderForm({ version, reader }: Connections) {
  const change = useConnectionsChange('The order reader is saved.');
  const save = (values: Record<string, string>) =>
    change.mutate({
      version,
      reader: {
        url: values['reader.url'] ?? '',
        model: values['reader.model'] ?? '',
        api_key: values['reader.api_key'] || undefined,
      },
    });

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
      {/* A save empties the key's input; a refetch leaves what is being typed. */}
      <Form key={change.saves} mutation={change} onSubmit={save}>
        <TextField
          name="reader.url"
          label="API address"
          placeholder="https://models.example.com/v1"
          defaultValue={reader?.url}
        />
        <TextField name="reader.model" label="Model" defaultValue={reader?.model} />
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
            <Button onClick={() => change.mutate({ version, reader: null })}>Use the built-in reader</Button>
          )}
        </div>
      </Form>
    </section>
  );
}
