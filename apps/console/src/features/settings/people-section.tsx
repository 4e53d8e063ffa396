import { useQuery } from '@tanstack/react-query';
import { INVITATION_DAYS, type Invitation, type Person, type Role } from '@ullage/contract/accounts';
import { navigate } from 'wouter/use-browser-location';
import { allPages } from '../../api/all-pages.ts';
import { api } from '../../api/api.ts';
import { confirm } from '../../ui/confirm.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { toast } from '../../ui/toasts.tsx';
import { useSession } from '../account/session.ts';
import { longText, oneOf } from './field-types.tsx';
import type { FieldSpec, Fields } from './fields.ts';
import { FieldsForm, type FormAction } from './fields-form.tsx';
import { Listing, type SectionProps } from './listing.tsx';
import { showSecret } from './secret-dialog.tsx';

const roleWords: Record<Role, string> = {
  viewer: 'Viewer: reads',
  dispatcher: 'Dispatcher: also writes loads and readings',
  supervisor: 'Supervisor: also decides reviews and reconciles',
  admin: 'Admin: also keeps the settings',
};

export const role: FieldSpec = {
  label: 'Role',
  type: { ...oneOf(roleWords), words: (held) => <span className="capitalized">{held}</span>, wide: true },
  listed: true,
};
const name: FieldSpec = { label: 'Name', type: longText, listed: true };
const fields: Fields = { name, email: { ...name, label: 'Email' }, role };

export const peopleQuery = { queryKey: ['access', 'people'], queryFn: () => allPages(api.listPeople) };

const showLink = ({ person, token }: Invitation) =>
  showSecret({
    title: `Send this link to ${person.name}`,
    description: `With it they choose a password for ${person.email}. It works once, within ${INVITATION_DAYS} days, and is not shown again.`,
    label: 'Link',
    // In the fragment, the token reaches no server log.
    value: `${location.origin}/welcome#${token}`,
  });

function actionsFor({ id, name, disabled, has_password }: Person, close: () => void): FormAction[] {
  const reset: FormAction = {
    label: has_password ? 'Reset password' : 'New link',
    async run() {
      const consequence = `${name} is signed out, and can get back in only with the link that you send them.`;
      if (has_password && !(await confirm('Reset the password', consequence))) return;
      const invitation = await api.resetPassword({ id });
      close();
      showLink(invitation);
    },
  };
  const toggle: FormAction = {
    label: disabled ? 'Enable' : 'Disable',
    danger: !disabled,
    async run() {
      await api.updatePerson({ id, disabled: !disabled });
      close();
      toast(disabled ? `${name} can sign in again.` : `${name} is signed out, and cannot sign in.`);
    },
  };
  return disabled ? [toggle] : [reset, toggle];
}

const badge = ({ disabled, has_password, has_single_sign_on }: Person) =>
  disabled ? (
    <span className="badge">Disabled</span>
  ) : (
    !has_password && !has_single_sign_on && <span className="badge info">Invited</span>
  );

export function PeopleSection(section: SectionProps) {
  const { actor } = useSession();
  const close = () => navigate(section.base, { replace: true });
  return (
    <Loaded query={useQuery(peopleQuery)}>
      {(people) => {
        const open = people.find(({ id }) => id === section.id);
        return (
          <>
            <Listing
              {...{ ...section, fields, badge }}
              addLabel="Invite"
              items={people}
              searched={({ name, email, role }) => `${name} ${email} ${role}`}
            />
            {section.id === 'new' && (
              <Dialog title="Invite a person" description="You get a link to send them." onClose={close}>
                <FieldsForm
                  fields={fields}
                  operation="invitePerson"
                  record={{ role: 'dispatcher' } as object}
                  submitLabel="Make the link"
                  onClose={close}
                  onSaved={(invitation: Invitation) => {
                    close();
                    showLink(invitation);
                  }}
                />
              </Dialog>
            )}
            {open && (
              <Dialog key={open.id} title={open.name} description={open.email} onClose={close}>
                <FieldsForm
                  fields={{ name, role }}
                  operation="updatePerson"
                  record={open}
                  // Doing these to oneself would only lock one out.
                  actions={open.id === actor.id ? [] : actionsFor(open, close)}
                  onClose={close}
                  onSaved={close}
                />
              </Dialog>
            )}
          </>
        );
      }}
    </Loaded>
  );
}
