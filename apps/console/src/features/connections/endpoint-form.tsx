import type { Connections } from '@ullage/contract/handoffs';
import { Button } from '../../ui/button.tsx';
import { confirm } from '../../ui/confirm.tsx';
import { TextField } from '../../ui/field.tsx';
import { Form } from '../../ui/form.tsx';
import { focusedOnShow, Notice } from '../../ui/notice.tsx';
import { useConnectionsChange } from './use-connections.ts';

export function EndpointForm({ version, endpoint }: Connections) {
  const change = useConnectionsChange('The endpoint is saved.');
  const secret = change.data?.endpoint?.secret;

  async function replaceSecret(url: string) {
    if (await confirm('Replace the secret', 'The receiver will refuse messages until it has the new one.')) {
      change.mutate({ version, endpoint: { url, new_secret: true } });
    }
  }
  async function remove() {
    if (await confirm('Remove the endpoint', 'Messages that still wait for it will not be sent.')) {
      change.mutate({ version, endpoint: null });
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
      <Form
        key={change.saves}
        mutation={change}
        onSubmit={(values) => change.mutate({ version, endpoint: { url: values['endpoint.url'] ?? '' } })}
      >
        <TextField
          name="endpoint.url"
          label="Endpoint address"
          placeholder="https://drivers.example.com/hooks/ullage"
          defaultValue={endpoint?.url}
        />
        <div className="row wrap">
          <Button type="submit" variant="primary" pending={change.isPending}>
            Save endpoint
          </Button>
          {endpoint && <Button onClick={() => replaceSecret(endpoint.url)}>Replace the secret</Button>}
          {endpoint && <Button onClick={remove}>Remove the endpoint</Button>}
        </div>
      </Form>
    </section>
  );
}
