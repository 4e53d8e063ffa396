import { useMutation } from '@tanstack/react-query';
import type { SheetFormat } from '@ullage/contract/imports';
import { Download } from 'lucide-react';
import { failureOf } from '../../api/recovery.ts';
import { Button } from '../../ui/button.tsx';
import { saveFile } from '../../ui/files.ts';

interface DownloadButtonsProps {
  /** The file's name, without its ending. */
  name: string;
  fetch: (format: SheetFormat) => Promise<Blob>;
  disabledBecause?: string | false;
  onSaved?: () => void;
}

/** One sheet, offered as CSV and as xlsx. */
export function DownloadButtons({ name, fetch, disabledBecause, onSaved }: DownloadButtonsProps) {
  const { mutate, isPending, variables, error } = useMutation({
    mutationFn: async (format: SheetFormat) => saveFile(`${name}.${format}`, await fetch(format)),
    onSuccess: onSaved,
  });
  const failure = error && failureOf(error);
  return (
    <>
      {(['csv', 'xlsx'] as const).map((format) => (
        <Button
          key={format}
          disabledBecause={disabledBecause}
          icon={Download}
          pending={isPending && variables === format}
          onClick={() => mutate(format)}
        >
          {format === 'csv' ? 'CSV' : 'Excel'}
        </Button>
      ))}
      {failure && (
        <div className="messages" role="alert">
          <p className="danger">
            {failure.message} {failure.hint}
          </p>
        </div>
      )}
    </>
  );
}
