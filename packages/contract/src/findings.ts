import * as z from 'zod';
import { type RefusalKind, refusal, refusals, type UllageError } from './errors.ts';

export const warning = z.object({
  field: z.string(),
  rule: z.string(),
  message: z.string(),
  hint: z.string().optional(),
  extra: z.record(z.string(), z.unknown()).optional(),
  fix: z.object({ label: z.string(), field: z.string(), value: z.unknown() }).optional(),
});
export const fieldError = warning.extend({ kind: z.enum(Object.keys(refusals) as RefusalKind[]) });
export const findings = z.object({ errors: z.array(fieldError), warnings: z.array(warning) });

export type Warning = z.infer<typeof warning>;
export type FieldError = z.infer<typeof fieldError>;
export type Finding = Warning | FieldError;
export type Findings = z.infer<typeof findings>;

export const isError = (finding: Finding): finding is FieldError => 'kind' in finding;

export function sortFindings(all: Finding[]): Findings {
  return { errors: all.filter(isError), warnings: all.filter((finding) => !isError(finding)) };
}

/** Turns an error that would be thrown into one finding among others. */
export function asFinding({ body }: UllageError, rule: string): FieldError {
  const { kind, field = '', message, hint } = body;
  return { kind: kind as RefusalKind, field, rule, message, hint };
}

/** The first error as a refusal, with them all in `extra.errors`. */
export function refusalOf(errors: FieldError[]): UllageError {
  const { kind, message, field, hint, extra } = errors[0] as FieldError;
  return refusal(kind, message, { field: field || undefined, hint, extra: { ...extra, errors } });
}

export function refuseAny(errors: FieldError[]): void {
  if (errors.length > 0) throw refusalOf(errors);
}

export function unacknowledged(warnings: Warning[]): UllageError {
  return refusal(
    'WARNINGS_UNACKNOWLEDGED',
    `There are ${warnings.length} warning(s). Surface them to the user before saving.`,
    {
      field: 'acknowledge_warnings',
      hint: 'Once the user accepts them, send the request again with acknowledge_warnings.',
      extra: { warnings },
    },
  );
}

const labels: Record<string, string> = {
  assignments: 'stops',
  line_items: 'tank lines',
  quantity: 'gallons',
  start_at: 'start time',
  read_at: 'reading time',
  lb_per_gal: 'weight per gallon',
  safe_fill_pct: 'safe fill',
  ethanol_pct: 'ethanol',
  tare_lb: 'tare',
  bol: 'bill of lading',
  number: 'BOL number',
  gross: 'gross gallons',
  net: 'net gallons',
  temperature_f: 'temperature',
  dropped: 'gallons dropped',
  retained: 'gallons retained',
  delivered_at: 'delivery time',
};

/** What a person calls the last part of a field path: `assignments[0].site_id` is "site". */
export function fieldLabel(field: string): string {
  const key = field.replace(/\[\d+\]/g, '').replace(/^.*\./, '');
  return Object.hasOwn(labels, key)
    ? String(labels[key])
    : key.replace(/_id(s?)$/, '$1').replaceAll('_', ' ');
}
