import type { Load } from '@ullage/contract/loads';
import { expectedNet } from '@ullage/dispatch/net-gallons';
import { figure, gal } from '@ullage/dispatch/words';
import { Button } from '../../ui/button.tsx';
import { TextField } from '../../ui/field.tsx';
import { useEveryRecord } from '../records/use-records.ts';
import { FigureHeadings, FigureRow, type Typing } from './figure-row.tsx';
import { BOL_NUMBER, bolRows, numberIn } from './papers.ts';

/** What the terminal's paper says was lifted. */
export function BolCard({ load, values, type }: Typing & { load: Load }) {
  const products = useEveryRecord('products').data;
  const rows = bolRows(load);
  const asPlanned = rows
    .filter(({ key, planned }) => planned > 0 && !values[`${key}.gross`])
    .map(({ key, planned }) => [`${key}.gross`, String(planned)]);

  return (
    <section className="card form-card" aria-label="Bill of lading">
      <header>
        <h2 className="section-title">Bill of lading</h2>
        <Button small onClick={() => type(Object.fromEntries(asPlanned))}>
          Lifted as planned
        </Button>
      </header>
      <div className="paperwork-field">
        <TextField
          name={BOL_NUMBER}
          label="BOL number"
          value={values[BOL_NUMBER]}
          onChange={(text) => type({ [BOL_NUMBER]: text })}
        />
      </div>
      <div>
        <FigureHeadings words={['Product', 'Gross, gal', 'Temperature, °F', 'Net, gal']} />
        {rows.map(({ key, product_id, planned }) => {
          const product = products?.get(product_id);
          const name = product?.name ?? '';
          const gross = numberIn(values[`${key}.gross`]);
          const temperature_f = numberIn(values[`${key}.temperature_f`]);
          const net = product && gross && expectedNet(product, { gross, temperature_f });
          return (
            <FigureRow
              key={key}
              {...{ values, type }}
              title={name}
              detail={`${gal(planned)} planned`}
              figures={[
                { name: `${key}.gross`, label: `Gross, ${name}` },
                { name: `${key}.temperature_f`, label: `Temperature, ${name}` },
                { name: `${key}.net`, label: `Net, ${name}`, hint: net ? `about ${figure(net)}` : undefined },
              ]}
            />
          );
        })}
      </div>
    </section>
  );
}
