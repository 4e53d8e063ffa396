import type { Load } from '@ullage/contract/loads';
import { sumGallons } from '@ullage/dispatch/gallons';
import { gal } from '@ullage/dispatch/words';
import { Copy } from 'lucide-react';
import { Link } from 'wouter';
import { Button } from '../../ui/button.tsx';
import { count } from '../../ui/count.ts';
import { loadBlock, useSession } from '../account/session.ts';
import { ExportButton } from '../imports/export-button.tsx';
import { gallonsOf } from '../loads/load-words.ts';
import { type BoardFilters, boardUrl, useSelection } from './use-board-filters.ts';

interface BoardFooterProps {
  loads: Load[];
  filters: BoardFilters;
  /** A search found more than is shown. */
  cutShort: boolean;
}

/** The totals of what is shown or, once loads are selected, what can be done with them. */
export function BoardFooter({ loads, filters, cutShort }: BoardFooterProps) {
  const [selected, select] = useSelection();
  const blocked = loadBlock(useSession());
  const chosen = loads.filter(({ number }) => selected.has(number));

  if (chosen.length === 0) {
    const gallons = sumGallons(loads, (load) => (load.status === 'cancelled' ? 0 : gallonsOf(load)));
    return (
      <footer className="board-footer muted">
        {cutShort && 'The latest '}
        {count(loads.length, 'load')} · {gal(gallons)}
        <ExportButton loads={loads} />
        {filters.q && !filters.everyDay && (
          <Link className="push" href={boardUrl({ everywhere: '1' })}>
            Search every day
          </Link>
        )}
      </footer>
    );
  }

  async function copy() {
    const { askToCopy } = await import('../bulk/copy-dialog.tsx');
    if (await askToCopy(chosen, filters.today)) select([]);
  }

  return (
    <footer className="board-footer">
      <strong>{count(chosen.length, 'load')} selected</strong>
      <span className="muted">{gal(sumGallons(chosen, gallonsOf))}</span>
      <Button small icon={Copy} disabledBecause={blocked} onClick={copy}>
        Copy to another day
      </Button>
      <ExportButton loads={chosen} />
      <Button small variant="ghost" onClick={() => select([])}>
        Clear selection
      </Button>
    </footer>
  );
}
