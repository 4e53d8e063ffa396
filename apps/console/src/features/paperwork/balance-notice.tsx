import type { Load } from '@ullage/contract/loads';
import { balancesOf } from '@ullage/dispatch/balance';
import { gal } from '@ullage/dispatch/words';
import { Notice } from '../../ui/notice.tsx';
import { useSession } from '../account/session.ts';
import { useEveryRecord } from '../records/use-records.ts';

/** Whether a load's gallons add up, once they are all entered. */
export function BalanceNotice({ load, reconciled }: { load: Load; reconciled: boolean }) {
  const { tolerance_pct } = useSession().organization.thresholds;
  const products = useEveryRecord('products').data;
  const outside = balancesOf(load, tolerance_pct).filter(({ within }) => !within);
  if (outside.length === 0)
    return (
      <Notice tone="success" aria-label="Balance" title={`The gallons add up, within ${tolerance_pct}%.`} />
    );
  return (
    <Notice tone="warning" aria-label="Balance" title={`The gallons differ by more than ${tolerance_pct}%.`}>
      {outside.map(({ product_id, lifted = 0, dropped, retained, difference }) => (
        <p key={product_id}>
          {products?.get(product_id)?.name} is {gal(Math.abs(difference))} {difference > 0 ? 'short' : 'over'}
          : {gal(lifted)} lifted, {gal(dropped)} dropped, {gal(retained)} retained.
        </p>
      ))}
      {!reconciled && <p>With these figures, the load goes to the supervisors’ queue under Reviews.</p>}
    </Notice>
  );
}
