import type { Load } from '@ullage/contract/loads';
import type { Review } from '@ullage/contract/reviews';
import { balancesOf } from '@ullage/dispatch/balance';
import type { Catalog } from '@ullage/dispatch/catalog';
import type { LoadWrite } from '../loads/save.ts';
import { newId } from '../store/ids.ts';
import type { Write } from '../write.ts';
import { addReview } from './new-review.ts';
import { saveReview } from './review-store.ts';
import { close } from './verdicts.ts';

/** The figures of a delivered load whose gallons were all entered, if they do not add up. */
function figuresInDoubt(load: Load, { organization, products }: Catalog): Review['load'] {
  if (load.status !== 'delivered' || load.gallons_assumed) return undefined;
  const { tolerance_pct } = organization.thresholds;
  const balances = balancesOf(load, tolerance_pct).map(({ lifted = 0, ...balance }) => ({
    ...balance,
    lifted,
    product_name: products.get(balance.product_id)?.name ?? '',
  }));
  if (balances.every(({ within }) => within)) return undefined;
  return { id: load.id, number: load.number, tolerance_pct, balances };
}

function closingReason({ status }: Load): string {
  if (status === 'delivered') return 'The corrected figures are within tolerance.';
  return status === 'reconciled' ? 'The load was reconciled.' : 'The delivery was taken back.';
}

/** Keeps one open item for each delivered load that is out of tolerance, in the load's own transaction. */
export async function reviewBalances(write: Write, written: LoadWrite[]): Promise<void> {
  const deliveries = written.filter(({ before, after }) => before?.delivered_at || after.delivered_at);
  if (deliveries.length === 0) return;
  const ids = deliveries.map(({ after }) => after.id);
  const rows = await write.trx
    .selectFrom('reviews')
    .select(['load_id', 'document'])
    .where('load_id', 'in', ids)
    .where('state', '=', 'open')
    .execute();
  const open = new Map<unknown, Review>(rows.map((row) => [row.load_id, JSON.parse(row.document)]));

  for (const { after, caller } of deliveries) {
    const item = open.get(after.id);
    const load = figuresInDoubt(after, write.catalog);
    if (item && load) await saveReview(write, { ...item, load });
    else if (item) await close(write, caller, item, 'resolved', { reason: closingReason(after) });
    else if (load) {
      const title = `The gallons of ${load.number} do not add up`;
      await addReview(write, { id: newId(), kind: 'tolerance', queue: 'needs_review', title, load });
    }
  }
}
