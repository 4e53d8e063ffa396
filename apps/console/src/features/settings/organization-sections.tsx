import { defaultThresholds, type Thresholds } from '@ullage/contract/accounts';
import { figure } from '@ullage/dispatch/words';
import { toast } from '../../ui/toasts.tsx';
import { useSession } from '../account/session.ts';
import { number, text } from './field-types.tsx';
import type { Fields } from './fields.ts';
import { FieldsForm } from './fields-form.tsx';
import { picked, timeZones } from './picked-types.tsx';

const thresholdWords: Record<keyof Thresholds, [label: string, unit: string, group?: string]> = {
  min_window_hours: ['Shortest window', 'hours', 'Orders'],
  min_gallons: ['Smallest drop', 'gal'],
  unusual_ratio: ['Unusual drop', 'times the usual'],
  tolerance_pct: ['Reconciling tolerance', '%'],
  runout_hours: ['Look for runouts within', 'hours', 'Tanks'],
  reading_fresh_days: ['Trust a reading for', 'days'],
  overdue_days: ['Count on a late load for', 'days'],
  max_gross_lb: ['Gross weight limit', 'lb', 'Trucks and drivers'],
  max_shift_hours: ['Longest shift', 'hours'],
  rest_hours: ['Rest between shifts', 'hours'],
  loading_minutes: ['Loading takes', 'minutes', 'Trip times'],
  dropping_minutes: ['A drop takes', 'minutes'],
  average_mph: ['Average speed', 'mph'],
  leg_minutes: ['A drive without coordinates', 'minutes'],
  early_minutes: ['Longest wait for a window', 'minutes'],
};

const thresholdFields: Fields = Object.fromEntries(
  Object.entries(thresholdWords).map(([name, [label, unit, group]]) => [
    `thresholds.${name}`,
    {
      label,
      group,
      type: number,
      note: `${unit}; usually ${figure(defaultThresholds[name as keyof Thresholds])}`,
    },
  ]),
);

const organizationFields: Fields = {
  name: { label: 'Company', type: text },
  timezone: { label: 'Time zone', type: picked(timeZones) },
};

function OrganizationForm({ fields, lead }: { fields: Fields; lead: string }) {
  const { id: _, ...record } = useSession().organization;
  return (
    <div className="stack settings-form">
      <p className="muted">{lead}</p>
      <FieldsForm
        {...{ fields, record }}
        operation="updateOrganization"
        onSaved={() => toast('The settings are saved.')}
      />
    </div>
  );
}

export const ThresholdsSection = ({ lead }: { lead: string }) => (
  <OrganizationForm fields={thresholdFields} lead={lead} />
);

export const OrganizationSection = ({ lead }: { lead: string }) => (
  <OrganizationForm fields={organizationFields} lead={lead} />
);
