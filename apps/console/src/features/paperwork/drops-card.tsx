import type { Load } from '@ullage/contract/loads';
import { gal } from '@ullage/dispatch/words';
import { Button } from '../../ui/button.tsx';
import { TextField } from '../../ui/field.tsx';
import { focusField } from '../../ui/findings.tsx';
import { zoneLabel } from '../loads/load-words.ts';
import { wallTime } from '../loads/typed-values.ts';
import { FigureHeadings, FigureRow, type Typing } from './figure-row.tsx';
import { DELIVERED_AT, dropRows, dropsInFull, readingName, zoneOf } from './papers.ts';

/** What went into each tank, what stayed on the truck, and the level afterwards. */
export function DropsCard({ load, values, type }: Typing & { load: Load }) {
  const onTheRoad = load.status === 'loaded';
  const zone = zoneOf(load);
  return (
    <section className="card form-card" aria-label="Delivery">
      <header>
        <h2 className="section-title">Delivery</h2>
        {onTheRoad && (
          <Button small onClick={() => focusField('assignments[0].site_id')}>
            Divert to another site
          </Button>
        )}
        <Button small onClick={() => type(dropsInFull(load, values))}>
          Dropped in full
        </Button>
      </header>
      <div>
        <FigureHeadings words={['Tank', 'Dropped, gal', 'Retained, gal', 'Level after, gal']} />
        {dropRows(load).map((row) => {
          const { key, site_name, tank_code, product_name, quantity } = row;
          const tank = `${site_name}, tank ${tank_code}`;
          return (
            <FigureRow
              key={key}
              {...{ values, type }}
              title={tank}
              detail={`${gal(quantity)} of ${product_name} planned`}
              figures={[
                { name: `${key}.dropped`, label: `Dropped, ${tank}` },
                { name: `${key}.retained`, label: `Retained, ${tank}` },
                { name: readingName(row), label: `Level after, ${tank}` },
              ]}
            />
          );
        })}
      </div>
      <div className="paperwork-field">
        <TextField
          name={DELIVERED_AT}
          label="Delivered at"
          note={`${zoneLabel(Date.now(), zone)} ${onTheRoad ? 'now, if blank' : ''}`.trim()}
          type="datetime-local"
          max="2199-12-31T23:59"
          value={wallTime(values[DELIVERED_AT] ?? '', zone)}
          onChange={(text) => type({ [DELIVERED_AT]: text })}
        />
      </div>
    </section>
  );
}
