import { ChartNoAxesGantt, Rows3 } from 'lucide-react';
import { useActions } from '../../ui/actions.ts';
import { showView, type View } from './use-board-filters.ts';

export function ViewSwitch({ view }: { view: View }) {
  const other = view === 'table' ? 'timeline' : 'table';
  useActions('Day', [{ label: `Show the ${other}`, keys: ['V'], run: () => showView(other) }]);
  return (
    <div className="tabs">
      <button type="button" aria-pressed={view === 'table'} onClick={() => showView('table')}>
        <Rows3 /> Table
      </button>
      <button type="button" aria-pressed={view === 'timeline'} onClick={() => showView('timeline')}>
        <ChartNoAxesGantt /> Timeline
      </button>
    </div>
  );
}
