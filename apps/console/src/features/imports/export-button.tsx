import type { Load } from '@ullage/contract/loads';
import { Download } from 'lucide-react';
import { Button } from '../../ui/button.tsx';

/** Offers these loads, or those of a period, as a spreadsheet. */
export function ExportButton({ loads }: { loads: Load[] }) {
  const open = async () => (await import('./export-dialog.tsx')).askToExport(loads);
  return (
    <Button small variant="ghost" icon={Download} onClick={open}>
      Export
    </Button>
  );
}
