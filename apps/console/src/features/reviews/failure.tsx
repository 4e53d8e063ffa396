import type { Review } from '@ullage/contract/reviews';
import { Link } from 'wouter';
import { Notice } from '../../ui/notice.tsx';

function advice({ queue, kind, error }: Review): string {
  if (queue === 'outcome_unknown') {
    return kind === 'handoff'
      ? 'They may already have it, and sending it again could send a second truck. Ask them, then say which it is.'
      : 'It may already have happened. Ask the other side, then say which it is.';
  }
  if (error?.retryable) return 'It is safe to try again.';
  return kind === 'handoff'
    ? 'Sending it again would not help. Tell them yourself, and have an admin check the endpoint.'
    : 'Trying again would not help. Enter the load by hand, or dismiss this.';
}

/** What failed or may have happened, where, and what to do about it. */
export function Failure({ review }: { review: Review }) {
  const { error, request_id, handoff, queue, state, title } = review;
  const facts = { Code: error?.code, Location: error?.location, 'Request id': request_id };
  return (
    <>
      {handoff && <h2>{title}</h2>}
      <Notice
        aria-label="What happened"
        tone={queue === 'failed' ? 'danger' : 'warning'}
        title={error?.message ?? 'It failed, and gave no reason.'}
      >
        {state === 'open' && <p>{advice(review)}</p>}
        <dl className="facts">
          {handoff && (
            <div>
              <dt>Load</dt>
              <dd>
                <Link href={`/loads/${handoff.load_id}`}>{handoff.load_number}</Link>
              </dd>
            </div>
          )}
          {Object.entries(facts).map(
            ([label, value]) =>
              value && (
                <div key={label}>
                  <dt>{label}</dt>
                  <dd>
                    <code className="select-all">{value}</code>
                  </dd>
                </div>
              ),
          )}
        </dl>
      </Notice>
    </>
  );
}

/** Each step of a run, and how it ended. */
export function Ledger({ review: { ledger } }: { review: Review }) {
  if (ledger.length === 0) return null;
  const manyFlows = ledger.some(({ flow }) => flow !== ledger[0]?.flow);
  return (
    <section className="stack">
      <h2 className="section-title">Ledger</h2>
      <div className="card">
        <table className="table" aria-label="Ledger">
          <thead>
            <tr>
              <th>Step</th>
              <th>Outcome</th>
              <th className="number">Time</th>
            </tr>
          </thead>
          <tbody>
            {ledger.map(({ flow, step, status, error, elapsed_seconds }) => (
              <tr key={`${flow} ${step}`} className={status === 'skipped' ? 'muted' : undefined}>
                <th scope="row">{manyFlows ? `${flow}: ${step}` : step}</th>
                <td>
                  {status.replaceAll('_', ' ')} {error && <code>{error.code}</code>}
                </td>
                <td className="number">
                  {elapsed_seconds === undefined ? '' : `${elapsed_seconds.toFixed(2)} s`}
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </section>
  );
}
