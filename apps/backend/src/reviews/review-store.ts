import { notFound } from '@ullage/contract/errors';
import type { Review } from '@ullage/contract/reviews';
import type { Db } from '../store/tables.ts';
import type { Write } from '../write.ts';

export const reviewsOf = (db: Db, organizationId: string) =>
  db.selectFrom('reviews').where('organization_id', '=', organizationId);

export async function findReview(db: Db, organizationId: string, id: string): Promise<Review | undefined> {
  const row = await reviewsOf(db, organizationId).select('document').where('id', '=', id).executeTakeFirst();
  return row && JSON.parse(row.document);
}

export async function readReview(db: Db, organizationId: string, id: string): Promise<Review> {
  const review = await findReview(db, organizationId, id);
  if (!review) throw notFound('review item', 'id');
  return review;
}

/** Stores an item as its next version. */
export async function saveReview({ trx, now, publish }: Write, changed: Review): Promise<Review> {
  const review = { ...changed, version: changed.version + 1 };
  const { id, state } = review;
  await trx
    .updateTable('reviews')
    .set({ state, closed_at: state === 'open' ? null : now, document: JSON.stringify(review) })
    .where('id', '=', id)
    .execute();
  publish('reviews');
  return review;
}
