import { useMutation, useQuery } from '@tanstack/react-query';
import type { ApiKey } from '@ullage/contract/accounts';
import { navigate } from 'wouter/use-browser-location';
import { allPages } from '../../api/all-pages.ts';
import { api } from '../../api/api.ts';
import { refreshTopics } from '../../api/topics.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Form } from '../../ui/form.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { momentWords } from '../loads/load-words.ts';
import { longText, text } from './field-types.tsx';
import type { Fields } from './fields.ts';
import { FieldsForm } from './fields-form.tsx';
import { Listing, type SectionProps } from './listing.tsx';
import { role } from './people-section.tsx';
import { showSecret } from './secret-dialog.tsx';

const fields: Fields = {
  name: { label: 'Name', type: longText, note: 'as a load’s history will show it', listed: true },
  role,
};
const columns: Fields = {
  ...fields,
  created_at: { label: 'Made', type: { ...text, words: momentWords }, listed: true },
};

function RevokeDialog({ apiKey: { id, name, revoked }, close }: { apiKey: ApiKey; close: () => void }) {
  const revoke = useMutation({
    mutationFn: () => api.revokeKey({ id }),
    onSuccess() {
      refreshTopics(['access']);
      close();
    },
  });
  return (
    <Dialog
      title={name}
      description="Once it is revoked, whatever uses this key loses access, for good."
      onClose={close}
    >
      <Form mutation={revoke} onSubmit={() => revoke.mutate()}>
        <footer>
          <Button onClick={close}>Close</Button>
          <Button
            type="submit"
            variant="danger"
            pending={revoke.isPending}
            disabledBecause={revoked && 'It is revoked.'}
          >
            Revoke
          </Button>
        </footer>
      </Form>
    </Dialog>
  );
}

export function KeysSection(section: SectionProps) {
  const close = () => navigate(section.base, { replace: true });
  function onSaved({ name, key }: ApiKey & { key: string }) {
    close();
    const description = 'Send it in the X-API-Key header. It is not shown again.';
    showSecret({ title: `Copy the key for ${name}`, description, label: 'Key', value: key });
  }
  return (
    <Loaded query={useQuery({ queryKey: ['access', 'keys'], queryFn: () => allPages(api.listKeys) })}>
      {(keys) => {
        const open = keys.find(({ id }) => id === section.id);
        return (
          <>
            <Listing
              {...section}
              addLabel="New key"
              fields={columns}
              items={keys}
              searched={({ name }) => name}
              badge={({ revoked }) => revoked && <span className="badge">Revoked</span>}
            />
            {section.id === 'new' && (
              <Dialog title="New key" onClose={close}>
                <FieldsForm
                  {...{ fields, onSaved }}
                  operation="createKey"
                  record={{ role: 'viewer' } as object}
                  submitLabel="Make the key"
                  onClose={close}
                />
              </Dialog>
            )}
            {open && <RevokeDialog apiKey={open} close={close} />}
          </>
        );
      }}
    </Loaded>
  );
}
