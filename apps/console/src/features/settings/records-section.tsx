import { useQuery } from '@tanstack/react-query';
import { MAX_PAGE } from '@ullage/contract/fields';
import { nameOf, nounOf, type RecordKind, type Records } from '@ullage/contract/records';
import { useState } from 'react';
import { Link, useSearchParams } from 'wouter';
import { navigate } from 'wouter/use-browser-location';
import { api } from '../../api/api.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { toast } from '../../ui/toasts.tsx';
import { useEveryRecord } from '../records/use-records.ts';
import { FieldsForm, type FormAction } from './fields-form.tsx';
import { Listing, type SectionProps } from './listing.tsx';
import { useTanksBySite } from './picked-types.tsx';
import { recordFields } from './record-fields.ts';

type AnyRecord = Records[RecordKind];

const nouns = {
  products: 'Product',
  terminals: 'Terminal',
  sites: 'Site',
  tanks: 'Tank',
  drivers: 'Driver',
  tractors: 'Tractor',
  trailers: 'Trailer',
  readings: 'Reading',
} as const;

interface RecordDialogProps {
  kind: keyof typeof nouns;
  base: string;
  record: object & { id?: string };
  actions?: FormAction[];
}

function RecordDialog({ kind, base, record, actions }: RecordDialogProps) {
  const noun = nouns[kind];
  const close = () => navigate(base, { replace: true });
  function onSaved({ id }: { id: string }) {
    close();
    const addTank = { label: 'Add its first tank', run: () => navigate(`/settings/tanks/new?site=${id}`) };
    toast(`The ${noun.toLowerCase()} is saved.`, kind === 'sites' && !record.id ? addTank : undefined);
  }
  return (
    <Dialog title={record.id ? noun : `New ${noun.toLowerCase()}`} onClose={close}>
      <FieldsForm
        {...{ record, actions, onSaved }}
        fields={recordFields[kind]}
        operation={`${record.id ? 'update' : 'create'}${noun}`}
        onClose={close}
      />
    </Dialog>
  );
}

function archiving(kind: RecordKind, record: AnyRecord, base: string): FormAction {
  const { id, archived } = record;
  const set = (archived: boolean) => api[`update${nouns[kind]}`]({ id, archived });
  return {
    label: archived ? 'Unarchive' : 'Archive',
    async run() {
      await set(!archived);
      navigate(base, { replace: true });
      toast(`${nouns[kind]} ${nameOf(record)} is ${archived ? 'in use again' : 'archived'}.`, {
        label: 'Undo',
        run: () => set(archived).catch(() => toast('Not undone. Open it under Show archived.')),
      });
    },
  };
}

const importLink = (kind: string) => (
  <Link className="button plain" href={`/import?kind=${kind}`}>
    Import
  </Link>
);

const collator = new Intl.Collator('en', { numeric: true });

export function RecordsSection({ kind, ...section }: SectionProps & { kind: RecordKind }) {
  const { id, base } = section;
  const [withArchived, setWithArchived] = useState(false);
  const site_id = useSearchParams()[0].get('site');
  const sites = useEveryRecord('sites').data;
  const fullName = (record: AnyRecord) =>
    'site_id' in record ? `${sites?.get(record.site_id)?.name} ${record.code}` : nameOf(record);

  return (
    <Loaded query={useEveryRecord(kind)}>
      {(records) => {
        const open = records.get(id ?? '');
        const all = [...records.values()].sort((a, b) => collator.compare(fullName(a), fullName(b)));
        return (
          <>
            <Listing
              {...section}
              addLabel={`New ${nounOf(kind)}`}
              fields={recordFields[kind]}
              items={all.filter(({ archived }) => withArchived || !archived)}
              searched={({ id: _, defaults: __, ...own }) =>
                `${fullName(own as AnyRecord)} ${Object.values(own)}`
              }
              badge={({ archived }) => archived && <span className="badge">Archived</span>}
            >
              {all.some(({ archived }) => archived) && (
                <label className="row">
                  <input
                    type="checkbox"
                    checked={withArchived}
                    onChange={() => setWithArchived(!withArchived)}
                  />
                  Show archived
                </label>
              )}
              {importLink(kind)}
            </Listing>
            {id === 'new' && <RecordDialog {...{ kind, base }} record={{ site_id } as object} />}
            {open && (
              <RecordDialog
                key={id}
                {...{ kind, base }}
                record={open}
                actions={[archiving(kind, open, base)]}
              />
            )}
          </>
        );
      }}
    </Loaded>
  );
}

export function ReadingsSection(section: SectionProps) {
  const { id, base } = section;
  const tanks = new Map(useTanksBySite().map((tank) => [tank.id, tank.name]));
  const latest = useQuery({
    queryKey: ['readings', 'latest'],
    queryFn: () => api.listReadings({ limit: MAX_PAGE }),
  });
  return (
    <Loaded query={latest}>
      {({ items }) => {
        const open = id === 'new' ? {} : items.find((reading) => reading.id === id);
        return (
          <>
            <Listing
              {...section}
              addLabel="New reading"
              fields={recordFields.readings}
              items={items}
              searched={({ tank_id }) => tanks.get(tank_id) ?? ''}
            >
              {importLink('readings')}
            </Listing>
            {open && <RecordDialog key={id} kind="readings" base={base} record={open} />}
          </>
        );
      }}
    </Loaded>
  );
}
