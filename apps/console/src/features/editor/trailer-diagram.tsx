import type { Trailer } from '@ullage/contract/records';
import { parcelsFor, weigh } from '@ullage/dispatch/cargo';
import { fitCompartments } from '@ullage/dispatch/compartments';
import { sumGallons } from '@ullage/dispatch/gallons';
import { figure, gal, lb } from '@ullage/dispatch/words';
import { Notice } from '../../ui/notice.tsx';
import { useSession } from '../account/session.ts';
import { useRecords } from '../records/use-records.ts';
import type { LoadForm } from './load-form.ts';
import { gallonsIn } from './tank-fill.ts';

/** The trailer's compartments as the load would fill them, and what the truck would weigh. */
export function TrailerDiagram({ form }: { form: LoadForm }) {
  const { max_gross_lb: limit } = useSession().organization.thresholds;
  const products = useRecords('products').data;
  const trailers = useRecords('trailers').data;
  const trailer = trailers?.get(form.trailer_id);
  const tractor = useRecords('tractors').data?.get(form.tractor_id);
  const lines = form.assignments.flatMap(({ line_items }, index) =>
    line_items.flatMap((line) => {
      const product = products?.get(line.product_id);
      const quantity = gallonsIn(line);
      return product && quantity > 0
        ? [{ stop: { index }, tank: { id: line.tank_id }, product, quantity }]
        : [];
    }),
  );
  const total = sumGallons(lines, ({ quantity }) => quantity);
  const heading = (
    <div className="row">
      <h2 className="section-title">Trailer {trailer?.code}</h2>
      <span className="push number">
        {trailer ? `${figure(total)} of ${gal(sumGallons(trailer.compartments, Number))}` : gal(total)}
      </span>
    </div>
  );
  if (!trailer) {
    // The rules weigh a load only once it has a trailer, and a large tank takes more than a truck brings.
    const fleet = [...(trailers?.values() ?? [])];
    const carries = (one: Trailer) =>
      total <= sumGallons(one.compartments, Number) && weigh(lines, one, tractor).gross <= limit;
    return (
      <div className="stack">
        {heading}
        {total > 0 && fleet.length > 0 && !fleet.some(carries) && (
          <Notice tone="warning" title="This is more than any of your trucks can carry.">
            <p>Lower the gallons, or choose Fill the truck.</p>
          </Notice>
        )}
        <p className="placeholder">Choose a trailer to see its compartments fill, and the weight.</p>
      </div>
    );
  }

  const parcels = parcelsFor(lines, trailer);
  const fillings = fitCompartments(
    trailer.compartments,
    parcels.map(({ gallons }) => gallons),
  );
  const { gross, estimated } = weigh(lines, trailer, tractor);
  return (
    <div className="stack">
      {heading}
      <ol className="trailer" aria-label="Compartments, front to back">
        {trailer.compartments.map((size, index) => {
          const filling = fillings?.[index];
          const product = filling && parcels[filling.parcel]?.lines[0].product.name;
          return (
            <li
              // biome-ignore lint/suspicious/noArrayIndexKey: a compartment is known by its place
              key={index}
              style={{ flexGrow: size }}
              title={`${gal(size)} compartment: ${product ?? 'empty'}`}
            >
              <div className="compartment">
                <span style={{ height: `${((filling?.gallons ?? 0) / size) * 100}%` }} />
              </div>
              <strong className="truncate">{filling ? figure(filling.gallons) : '–'}</strong>
              <span className="truncate">{product ?? `of ${figure(size)}`}</span>
            </li>
          );
        })}
      </ol>
      {!fillings && <p className="badge danger">These gallons do not fit its compartments</p>}
      <div className="gauge" data-over={gross > limit || undefined}>
        <div className="row">
          <strong>Weight</strong>
          <span className="push number">
            {estimated && 'about '}
            {lb(gross)}
          </span>
        </div>
        <div className="bar">
          <span className="adding" style={{ width: `${Math.min(100, (gross / limit) * 90)}%` }} />
          <span className="limit" style={{ left: '90%' }} />
        </div>
        <div className="row legend">
          <span>
            {gross > limit ? `${lb(gross - limit)} over` : `${lb(Math.floor(limit - gross))} to spare`}
          </span>
          <span className="push">Limit {figure(limit)}</span>
        </div>
      </div>
    </div>
  );
}
