import type { UncoveredTank } from '@ullage/contract/suggestions';
import { useState } from 'react';
import { Link } from 'wouter';
import { Button } from '../../ui/button.tsx';
import { count } from '../../ui/count.ts';
import { Notice } from '../../ui/notice.tsx';

const FIRST_SHOWN = 3;

/** The tanks that the suggestions cannot keep from running low, each with the reason. */
export function Uncovered({ tanks }: { tanks: UncoveredTank[] }) {
  const [limit, setLimit] = useState(FIRST_SHOWN);
  if (tanks.length === 0) return null;
  const more = tanks.length > limit && (
    <Button small onClick={() => setLimit(limit + 200)}>
      Show more
    </Button>
  );
  return (
    <div className="uncovered">
      <Notice
        tone="warning"
        aria-label="Not covered"
        title={`${count(tanks.length, 'tank')} not covered`}
        actions={more}
      >
        <ul>
          {tanks.slice(0, limit).map(({ tank_id, reason }) => (
            <li key={tank_id}>
              {reason} <Link href={`/tanks?tank=${tank_id}`}>Open the tank</Link>
            </li>
          ))}
        </ul>
      </Notice>
    </div>
  );
}
