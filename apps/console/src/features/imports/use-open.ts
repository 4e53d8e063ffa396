import { type UseMutationResult, useMutation } from '@tanstack/react-query';
import { fileTooLarge, type ImportKind, MAX_FILE_BYTES } from '@ullage/contract/imports';
import { api } from '../../api/api.ts';
import { base64Of } from '../../ui/files.ts';
import { firstReadings } from './use-check.ts';
import type { Job } from './use-job.ts';

interface Opening {
  kind: ImportKind;
  name: string;
  /** A file, or one already in base64. */
  file?: File | string;
  sheet?: string;
  text?: string;
}

async function open({ name, file: given, ...rest }: Opening): Promise<Job> {
  if (given instanceof File && given.size > MAX_FILE_BYTES) throw fileTooLarge();
  const file = given instanceof File ? await base64Of(given) : given;
  const reading = await api.readImport({ ...rest, file });
  const { kind, table, sheets, sheet, passed_over } = reading;
  firstReadings.set(table, reading);
  const workbook = file && sheets.length > 1 ? { file, sheets, sheet } : undefined;
  return { kind, name, workbook, table, passed_over, accepted: new Set(), id: Date.now() };
}

/** Has the backend read a file or pasted cells, and starts an import with them. */
export const useOpen = (start: (job: Job) => void): UseMutationResult<Job, Error, Opening> =>
  useMutation({ mutationFn: open, onSuccess: (job) => start(job), gcTime: 0 });
