import type { Review } from '@ullage/contract/reviews';
import { figure } from '@ullage/dispatch/words';
import { navigate } from 'wouter/use-browser-location';
import { api } from '../../api/api.ts';
import { GateStatus } from '../../gate/gate-status.tsx';
import { useGate } from '../../gate/use-gate.ts';
import { changeWrite } from '../../gate/writes.ts';
import { loadBlock, useSession } from '../account/session.ts';
import { rememberLoad } from '../loads/queries.ts';
import { ActionButtons } from '../orders/action-buttons.tsx';
import type { Deciding } from './use-decide.ts';

const columns = ['planned', 'lifted', 'dropped', 'retained'] as const;

interface ToleranceProps {
  review: Review;
  load: NonNullable<Review['load']>;
  deciding: Deciding;
}

/** A delivered load whose gallons do not add up, with its figures side by side. */
export function Tolerance({ review, load, deciding }: ToleranceProps) {
  const gate = useGate();
  const blocked = loadBlock(useSession(), 'supervisor');

  async function reconcile() {
    const outcome = await gate.run(
      changeWrite(load.id, { action: 'transition', to: 'reconciled' }, 'Reconcile'),
    );
    if (!outcome?.result) return;
    rememberLoad(outcome.result);
    // The load's own write has closed the item.
    deciding.decide(({ id }) => api.getReview({ id }));
  }

  return (
    <section className="stack">
      <h2>{review.title}</h2>
      <p className="muted">
        Gallons lifted should equal those dropped and retained, within {load.tolerance_pct}%. Correct a figure
        on the load, or reconcile it as it stands.
      </p>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: on a phone it scrolls sideways */}
      <div className="card" tabIndex={0}>
        <table className="table balances" aria-label="Gross gallons">
          <thead>
            <tr>
              <th>Gross gallons</th>
              {[...columns, 'difference'].map((column) => (
                <th key={column} className="number capitalized">
                  {column}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {load.balances.map(({ product_id, product_name, difference, within, ...gallons }) => (
              <tr key={product_id}>
                <th scope="row">{product_name}</th>
                {columns.map((column) => (
                  <td key={column} className="number">
                    {figure(gallons[column])}
                  </td>
                ))}
                <td className="number">
                  {within ? (
                    figure(difference)
                  ) : (
                    <span className="badge warning">
                      {figure(Math.abs(difference))} {difference > 0 ? 'short' : 'over'}
                    </span>
                  )}
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <GateStatus gate={gate} onRetry={reconcile} />
      <ActionButtons
        title={load.number}
        actions={[
          review.state === 'open' && {
            label: 'Reconcile',
            keys: ['R'],
            primary: true,
            pending: Boolean(gate.phase),
            disabledBecause: blocked,
            run: reconcile,
          },
          { label: `Open ${load.number}`, keys: ['E'], run: () => navigate(`/loads/${load.id}`) },
        ]}
      />
    </section>
  );
}
