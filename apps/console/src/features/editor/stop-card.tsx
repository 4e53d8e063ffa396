import { ArrowUp, X } from 'lucide-react';
import { queryClient } from '../../api/query-client.ts';
import { Button } from '../../ui/button.tsx';
import { Messages, useFindingsAt } from '../../ui/findings.tsx';
import { siteQuery } from '../loads/queries.ts';
import { RecordPicker } from '../records/record-picker.tsx';
import { atSite, type StopForm } from './load-form.ts';
import type { TankFill } from './tank-fill.ts';
import { TankLine } from './tank-line.tsx';
import { TimeField } from './time-field.tsx';
import type { Editor, StopSite } from './use-editor.ts';

export function StopCard({ editor, index, fills }: { editor: Editor; index: number; fills: TankFill[] }) {
  const { assignments: stops, names } = editor.form;
  const stop = stops[index] as StopForm;
  const { zone, tanks } = editor.sites[index] as StopSite;
  const path = `assignments[${index}]`;
  const ofLines = useFindingsAt(`${path}.line_items`);
  const others = stops.toSpliced(index, 1);
  const title = `Stop ${index + 1}`;

  return (
    <section className="card form-card" aria-label={title}>
      <header>
        <h2 className="section-title">{title}</h2>
        {index > 0 && (
          <Button
            small
            variant="ghost"
            icon={ArrowUp}
            aria-label={`Make stop ${index + 1} earlier`}
            onClick={() => editor.set('assignments', others.toSpliced(index - 1, 0, stop))}
          />
        )}
        {others.length > 0 && (
          <Button
            small
            variant="ghost"
            icon={X}
            aria-label={`Remove stop ${index + 1}`}
            onClick={() => editor.set('assignments', others)}
          />
        )}
      </header>
      <RecordPicker
        kind="sites"
        name={`${path}.site_id`}
        label="Site"
        placeholder="Name or code"
        autoFocus={!stop.site_id}
        id={stop.site_id}
        lastName={names[stop.site_id]}
        onHighlight={({ id }) => queryClient.prefetchQuery(siteQuery(id))}
        onChange={(site) => editor.set(path, atSite(stop, site?.id ?? ''), site)}
      />
      {stop.line_items.length > 0 && (
        <div className="tank-lines" data-one-answer>
          <div className="input-row tank-line heading" aria-hidden>
            <span>Tank</span>
            <span className="number">Gallons</span>
            <span />
            <span>Product</span>
            <span>Supplier</span>
          </div>
          {stop.line_items.map((line, position) => (
            <TankLine
              // biome-ignore lint/suspicious/noArrayIndexKey: a line is known by its place, as in its path
              key={position}
              {...{ editor, stop, line }}
              path={`${path}.line_items[${position}]`}
              fill={fills.find(({ tank }) => tank.id === line.tank_id)}
              which={`${names[line.tank_id] ? `tank ${names[line.tank_id]}` : `line ${position + 1}`}${others.length > 0 ? `, stop ${index + 1}` : ''}`}
            />
          ))}
        </div>
      )}
      {tanks?.length === 0 && (
        <p className="muted">This site has no tanks yet. An admin can add them in Settings.</p>
      )}
      <Messages findings={ofLines} />
      <div className="columns">
        <TimeField editor={editor} zone={zone} name={`${path}.window_start`} label="Window start" />
        <TimeField editor={editor} zone={zone} name={`${path}.window_end`} label="Window end" />
      </div>
    </section>
  );
}
