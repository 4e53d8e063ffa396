import type { SheetReading } from '@ullage/contract/imports';
import { useSearchParams } from 'wouter';
import { Button } from '../../ui/button.tsx';
import { Notice } from '../../ui/notice.tsx';
import { useSession } from '../account/session.ts';
import { importBlock } from './kinds.ts';
import type { ChangeJob } from './use-job.ts';

type OtherKindProps = NonNullable<SheetReading['looks_like']> & { change: ChangeJob };

/** For a sheet that was dropped on the wrong tab. */
export function OtherKind({ kind, columns, change }: OtherKindProps) {
  const [, setQuery] = useSearchParams();
  const blocked = importBlock(useSession(), kind);

  function reread() {
    setQuery({ kind }, { replace: true });
    change((job) => ({ ...job, kind, table: { ...job.table, columns }, id: Date.now() }));
  }

  return (
    <Notice
      title={`This looks like a sheet of ${kind}.`}
      actions={
        <Button small disabledBecause={blocked} onClick={reread}>
          Read it as {kind}
        </Button>
      }
    />
  );
}
