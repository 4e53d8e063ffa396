import type { TripSheet as Sheet } from '@ullage/contract/paperwork';
import { gal, statusWords, timeWords } from '@ullage/dispatch/words';
import { useSession } from '../account/session.ts';
import { zoneOf } from './papers.ts';
import { TripStops } from './trip-stops.tsx';

function Compartments({ compartments }: Required<Pick<Sheet, 'compartments'>>) {
  return (
    <ol className="sheet-compartments" aria-label="Compartments, front to back">
      {compartments.map(({ capacity, cargo }, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: a compartment is known by its place
        <li key={index}>
          <small>
            No. {index + 1}, holds {gal(capacity)}
          </small>
          <strong>{cargo ? `${gal(cargo.gallons)} ${cargo.product_name}` : 'Empty'}</strong>
          {cargo?.drops
            .map(({ assignment, tank_code }) => `Stop ${assignment + 1}, tank ${tank_code}`)
            .join(' · ')}
        </li>
      ))}
    </ol>
  );
}

/** What a driver takes along. */
export function TripSheet({ sheet }: { sheet: Sheet }) {
  const { load, terminal, products, compartments, switch_loading } = sheet;
  const { organization } = useSession();
  const facts = {
    Driver: load.driver_name,
    Tractor: load.tractor_code,
    Trailer: load.trailer_code,
    Start: load.start_at && timeWords(Date.parse(load.start_at), zoneOf(load)),
    Terminal: [terminal?.name, terminal?.address, terminal?.tcn].filter(Boolean).join(' · '),
    Reference: load.reference,
    BOL: load.bol?.number,
  };
  return (
    <div className="trip-sheet">
      <header className="row">
        <h2>Trip sheet {load.number}</h2>
        <span className="push">
          {organization.name} · <strong>{statusWords(load.status)}</strong> · version {load.version}
        </span>
      </header>
      <dl>
        {Object.entries(facts).map(([label, value]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      {switch_loading && (
        <p className="sheet-alert">
          <strong>Switch loading: risk of static ignition.</strong>{' '}
          {switch_loading.after
            ? `This trailer carries gasoline before this trip, on ${switch_loading.after}.`
            : 'What this trailer last held is not known, and may have been gasoline.'}{' '}
          Follow the terminal’s procedure.
        </p>
      )}
      <section>
        <h3>Cargo</h3>
        <ul aria-label="Cargo">
          {products.map(({ name, gallons, hazmat_number }) => (
            <li key={name}>
              <strong>{hazmat_number ?? 'Not hazmat'}</strong> {name}, {gal(gallons)}
            </li>
          ))}
        </ul>
      </section>
      <section>
        <h3>Compartments, front to back</h3>
        {compartments ? (
          <Compartments compartments={compartments} />
        ) : (
          <p>
            {load.trailer_id
              ? 'These gallons do not fit the trailer as planned. Ask dispatch.'
              : 'No trailer is chosen yet.'}
          </p>
        )}
      </section>
      <TripStops sheet={sheet} />
      {load.notes && (
        <section>
          <h3>Notes</h3>
          <p className="sheet-notes">{load.notes}</p>
        </section>
      )}
      <small>Times are each site’s own. This sheet does not replace the terminal’s shipping paper.</small>
    </div>
  );
}
