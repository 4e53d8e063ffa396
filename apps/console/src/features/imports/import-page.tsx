import { ChooseSheet } from './choose-sheet.tsx';
import { SheetPage } from './sheet-page.tsx';
import { useJob } from './use-job.ts';
import './imports.css';

export function ImportPage() {
  const { job, start, change } = useJob();
  if (job === undefined) return null;
  return job ? <SheetPage key={job.id} {...{ job, start, change }} /> : <ChooseSheet start={start} />;
}
