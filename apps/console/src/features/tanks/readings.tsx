import type { Forecast } from '@ullage/contract/forecasts';
import { gal } from '@ullage/dispatch/words';
import { type KeyboardEvent, useMemo, useState } from 'react';
import { useSearchParams } from 'wouter';
import { Button } from '../../ui/button.tsx';
import { count } from '../../ui/count.ts';
import { FailureNotice } from '../../ui/failure-notice.tsx';
import { focusField } from '../../ui/findings.tsx';
import { Notice } from '../../ui/notice.tsx';
import { useNow } from '../../ui/use-now.ts';
import { roleBlock, useSession } from '../account/session.ts';
import { type Column, LongTable } from './long-table.tsx';
import { ReadingInput } from './reading-input.tsx';
import { TankSearch } from './tank-search.tsx';
import { roughly, tankName } from './tank-words.ts';
import { matching } from './use-forecasts.ts';
import { useTypedReadings } from './use-typed-readings.ts';

const byName = new Intl.Collator('en', { numeric: true });
const steps: Record<string, number> = { Enter: 1, ArrowDown: 1, ArrowUp: -1 };

/** A morning's stick readings, typed down a list by site. */
export function Readings({ forecasts }: { forecasts: Forecast[] }) {
  const [q, setQ] = useState(useSearchParams()[0].get('q') ?? '');
  const sorted = useMemo(
    () => forecasts.toSorted((a, b) => byName.compare(tankName(a), tankName(b))),
    [forecasts],
  );
  const ids = useMemo(() => new Set(forecasts.map(({ tank_id }) => tank_id)), [forecasts]);
  const rows = useMemo(() => matching(sorted, q), [sorted, q]);
  const sheet = useTypedReadings(ids);
  const now = useNow();
  const [waiting, refused] = [Object.keys(sheet.typed).length, Object.keys(sheet.refusals).length];
  const blocked = roleBlock(useSession(), 'dispatcher') ?? (waiting === 0 && 'Type a reading first.');

  function onKeyDown(event: KeyboardEvent<HTMLFormElement>) {
    const { key, ctrlKey, metaKey } = event;
    const { name, type } = event.target as HTMLInputElement;
    const step = steps[key];
    if (!step || (type !== 'text' && type !== 'search')) return;
    event.preventDefault();
    if (ctrlKey || metaKey) return void (key === 'Enter' && !blocked && sheet.save());
    const next = rows[rows.findIndex(({ tank_id }) => tank_id === name) + step];
    if (next) focusField(next.tank_id);
    // Past the last tank found, the next site can be typed at once.
    else event.currentTarget.querySelector<HTMLInputElement>('[type="search"]')?.select();
  }

  const columns: Column<Forecast>[] = [
    {
      header: 'Site',
      width: '24%',
      className: 'truncate',
      cell: ({ site_id, site_name }, index) => (
        <span className={rows[index - 1]?.site_id === site_id ? 'visually-hidden' : undefined}>
          {site_name}
        </span>
      ),
    },
    {
      header: 'Tank',
      width: 150,
      className: 'truncate',
      cell: (row) => `${row.tank_code} · ${row.product_name}`,
    },
    {
      header: 'Last read',
      width: 100,
      className: 'number muted',
      cell: ({ reading }) => (reading ? `${roughly(now - Date.parse(reading.read_at))} ago` : 'Never'),
    },
    {
      header: 'Expected',
      width: 100,
      className: 'number muted',
      cell: ({ level }) => (level === null ? 'Unknown' : gal(Math.round(level))),
    },
    { header: 'Gallons now', cell: (forecast) => <ReadingInput forecast={forecast} sheet={sheet} /> },
  ];

  return (
    <form className="tank-readings" onKeyDown={onKeyDown} onSubmit={(event) => event.preventDefault()}>
      <div className="toolbar">
        <TankSearch q={q} onChange={setQ} />
        <label className="row push">
          <span className="muted">Read at, if not now</span>
          <input
            className="input"
            type="datetime-local"
            readOnly={sheet.saving}
            value={sheet.readAt}
            onChange={({ target }) => sheet.setReadAt(target.value)}
          />
        </label>
        <Button variant="primary" pending={sheet.saving} disabledBecause={blocked} onClick={sheet.save}>
          Save {waiting > 0 ? count(waiting, 'reading') : 'readings'}
        </Button>
      </div>
      {sheet.failure && <FailureNotice failure={sheet.failure} onRetry={sheet.save} />}
      {refused > 0 && (
        <Notice tone="danger" title={`${count(refused, 'reading')} not saved`}>
          <ul>
            {sorted
              .filter(({ tank_id }) => sheet.refusals[tank_id])
              .slice(0, 3)
              .map((one) => (
                <li key={one.tank_id}>
                  {tankName(one)}: {sheet.refusals[one.tank_id]}
                </li>
              ))}
          </ul>
        </Notice>
      )}
      <LongTable
        key={q}
        label="Readings"
        {...{ rows, columns }}
        keyOf={({ tank_id }) => tank_id}
        rowHeight={36}
      />
    </form>
  );
}
