import { useQueries } from '@tanstack/react-query';
import { type FieldError, type Finding, isError } from '@ullage/contract/findings';
import type { Load } from '@ullage/contract/loads';
import type { TankOutlook } from '@ullage/contract/tanks';
import { useState } from 'react';
import { fieldErrorsOf } from '../../api/recovery.ts';
import type { Outcome } from '../../gate/pass-gate.tsx';
import { type Gate, useGate } from '../../gate/use-gate.ts';
import type { GatedWrite } from '../../gate/writes.ts';
import { useSession } from '../account/session.ts';
import { valueAt, withValueAt } from '../loads/paths.ts';
import { siteQuery } from '../loads/queries.ts';
import { useRecords } from '../records/use-records.ts';
import { type LoadForm, locate, withTankLines } from './load-form.ts';
import { type LiveCheck, useLiveCheck } from './use-live-check.ts';

export interface StopSite {
  zone: string;
  /** Undefined until the site is chosen and its tanks have come. */
  tanks?: TankOutlook[];
}

export interface Editor {
  form: LoadForm;
  /** One for each stop. */
  sites: StopSite[];
  suppliers: string[];
  /** Changes one value. `chosen` is the record that it names, if any. */
  set(path: string, value: unknown, chosen?: { id: string; name: string }): void;
  reach(path: string): void;
  /** What is shown beside the inputs. */
  findings: Finding[];
  /** The errors that stand since a write was refused, for the summary. */
  refusals: FieldError[];
  alreadyCreated?: Load;
  gate: Gate;
  /** The gate has something to say that the inputs and the summary do not. */
  showsGate: boolean;
  /** Takes a write through the gate. Its errors are about `about`, which is the form unless said otherwise. */
  submit(write: GatedWrite<Load>, about?: LoadForm): Promise<Outcome<Load> | undefined>;
}

const byCode = new Intl.Collator('en', { numeric: true });

export function useEditor(typed: LoadForm, onChange: (form: LoadForm) => void, check?: LiveCheck): Editor {
  const { organization } = useSession();
  const knownSites = useRecords('sites').data;
  const products = useRecords('products').data;
  const siteIds = [...new Set(typed.assignments.map(({ site_id }) => site_id).filter(Boolean))];
  const contexts = useQueries({ queries: siteIds.map(siteQuery) }).flatMap(({ data }) => data ?? []);

  const sites = typed.assignments.map(({ site_id }): StopSite => {
    const context = contexts.find(({ sites }) => sites[0]?.id === site_id);
    const zone = (context?.sites[0] ?? knownSites?.get(site_id))?.timezone ?? organization.timezone;
    return { zone, tanks: context?.tanks.toSorted((a, b) => byCode.compare(a.code, b.code)) };
  });
  const named = [
    ...contexts.flatMap((context) => context.sites.map(({ id, name }) => [id, name])),
    ...sites.flatMap(({ tanks = [] }) => tanks.map(({ id, code }) => [id, code])),
    ...[...(products?.values() ?? [])].map(({ id, name }) => [id, name]),
  ];
  const form: LoadForm = {
    ...typed,
    assignments: typed.assignments.map((stop, index) => withTankLines(stop, sites[index]?.tanks ?? [])),
    names: { ...typed.names, ...Object.fromEntries(named) },
  };

  const gate = useGate();
  const live = useLiveCheck(form, check);
  const [reached, setReached] = useState(new Set<string>());
  const [submitted, setSubmitted] = useState<{ form: LoadForm; edited: boolean }>();
  const reach = (path: string) =>
    setReached((before) => (before.has(path) ? before : new Set(before).add(path)));

  const refused = fieldErrorsOf(gate.failure).map((error) => locate(error, submitted?.form ?? form));
  // After an edit the live check speaks for the form. It cannot know what a step still needs.
  const standing = refused.filter(
    ({ rule, field }) => !submitted?.edited || (rule === 'needed_to_dispatch' && !valueAt(form, field)),
  );
  const inReach = live.findings.filter(
    ({ rule, field }) => rule !== 'required' || refused.length > 0 || reached.has(field),
  );
  const all = [
    ...new Map(
      [...inReach, ...standing].map((found) => [`${found.field} ${found.rule} ${found.message}`, found]),
    ).values(),
  ];
  // A stop with no site has no lines either, and saying both helps nobody.
  const findings = all.filter(
    ({ field }) =>
      !all.some((other) => other.field !== field && other.field === field.replace(/line_items.*/, 'site_id')),
  );

  return {
    form,
    sites,
    suppliers: contexts[0]?.suppliers ?? [],
    set(path, value, chosen) {
      // What is being written must be what is on the screen.
      if (gate.phase) return;
      if (submitted) setSubmitted({ ...submitted, edited: true });
      const names = chosen ? { ...form.names, [chosen.id]: chosen.name } : form.names;
      onChange(withValueAt({ ...form, names }, path, value));
    },
    reach,
    findings,
    refusals: refused.length > 0 ? findings.filter(isError) : [],
    alreadyCreated: live.alreadyCreated,
    gate,
    showsGate: refused.length === 0,
    async submit(write, about = form) {
      if (gate.phase) return undefined;
      if (refused.length > 0) gate.clear();
      setSubmitted({ form: about, edited: false });
      return gate.run(write);
    },
  };
}
