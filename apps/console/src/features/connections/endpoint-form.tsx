import type { Connections } from '@ullage/contract/handoffs';
import { Button } from '../../ui/button.tsx';
import { confirm } from '../../ui/confirm.tsx';
import { TextField } from '../../ui/field.tsx';
import { Form } from '../../ui/form.tsx';
import { focusedOnShow, Notice } from '../../ui/notice.tsx';
import { Collisions } from '../records/collisions.tsx';
import { useConnectionsChange } from './use-connections.ts';

const ADDRESS = 'endpoint.url';

export function EndpointForm(connections: Connections) {
  const { endpoint } = connections;
  const change = useConnectionsChange(
    connections,
    { [ADDRESS]: 'Endpoint address' },
    'The endpoint is saved.',
  );
  const secret = change.data?.endpoint?.secret;

  const save = (new_secret?: true) =>
    change.mutate((values) => ({ endpoint: { url: values[ADDRESS] ?? '', new_secret } }));

  async function replaceSecret() {
    if (await confirm('Replace the secret', 'The receiver will refuse messages until it has the new one.')) {
      save(true);
    }
  }
  async function remove() {
    if (await confirm('Remove the endpoint', 'Messages that still wait for it will not be sent.')) {
      change.mutate(() => ({ endpoint: null }));
    }
  }

  return (
    <section className="card padded stack" aria-label="Endpoint">
      <div className="row">
        <h2>Endpoint</h2>
        <span className={endpoint ? 'badge info' : 'badge'}>{endpoint ? 'On' : 'Off'}</span>
      </div>
      <p className="muted">
        A driver app, a carrier or an ERP gets a signed message when a load is dispatched, changed, recalled
        or delivered.
      </p>
      {secret && (
        <Notice key={secret} title="Copy the signing secret now. It is not shown again." {...focusedOnShow}>
          <code className="signing-secret">{secret}</code>
        </Notice>
      )}
      <Form mutation={change} onSubmit={() => save()}>
        <Collisions {...change.collisions} />
        <TextField {...change.input(ADDRESS)} placeholder="https://drivers.example.com/hooks/ullage" />
        <div className="row wrap">
          <Button type="submit" variant="primary" pending={change.isPending}>
            Save endpoint
          </Button>
          {endpoint && <Button onClick={replaceSecret}>Replace the secret</Button>}
          {endpoint && <Button onClick={remove}>Remove the endpoint</Button>}
        </div>
      </Form>
    </section>
  );
}
