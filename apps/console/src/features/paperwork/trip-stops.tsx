import type { TripSheet } from '@ullage/contract/paperwork';
import { dayWords, figure } from '@ullage/dispatch/words';
import { windowWords } from '../loads/load-words.ts';

const written = (gallons?: number) => (gallons === undefined ? '' : figure(gallons));

/** Each stop with its tanks, and boxes for the driver to fill in. */
export function TripStops({ sheet: { load, sites } }: { sheet: TripSheet }) {
  return (
    <table aria-label="Stops">
      <thead>
        <tr>
          {['Stop', 'Tank', 'Product', 'Supplier', 'Gallons', 'Dropped', 'Retained', 'Level after'].map(
            (word) => (
              <th key={word}>{word}</th>
            ),
          )}
        </tr>
      </thead>
      {load.assignments.map((stop, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: a site may be visited twice
        <tbody key={index}>
          {stop.line_items.map((line, position) => (
            // biome-ignore lint/suspicious/noArrayIndexKey: a tank may take two lines
            <tr key={position}>
              {position === 0 && (
                <th scope="rowgroup" rowSpan={stop.line_items.length}>
                  <strong>
                    {index + 1}. {stop.site_name} {stop.site_code && `(${stop.site_code})`}
                  </strong>
                  <p>{sites[index]?.address}</p>
                  <p>
                    {dayWords(stop.window_start.slice(0, 10))}, {windowWords(stop)}
                  </p>
                </th>
              )}
              <td>{line.tank_code}</td>
              <td className="product">{line.product_name}</td>
              <td>{line.supplier}</td>
              <td className="number">
                <strong>{figure(line.quantity)}</strong>
              </td>
              <td className="number">{written(line.dropped)}</td>
              <td className="number">{written(line.retained)}</td>
              <td className="number">{written(line.reading)}</td>
            </tr>
          ))}
        </tbody>
      ))}
    </table>
  );
}
