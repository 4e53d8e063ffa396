import type { Forecast } from '@ullage/contract/forecasts';
import { gal } from '@ullage/dispatch/words';
import { useId, useState } from 'react';
import { describedBy, Messages } from '../../ui/findings.tsx';
import { readGallons } from '../loads/typed-values.ts';
import { tankName } from './tank-words.ts';
import type { TypedReadings } from './use-typed-readings.ts';

/** A reading further than this share of the tank from the forecast is worth a second look. */
const SURPRISING = 0.25;

function doubtOf(text: string, { capacity, level }: Forecast): string | undefined {
  const gallons = readGallons(text);
  if (typeof gallons === 'string') return 'That is not a number of gallons.';
  if (gallons === undefined) return undefined;
  if (gallons > capacity) return `The tank holds only ${gal(capacity)}.`;
  const off = Math.round(gallons - (level ?? gallons));
  if (Math.abs(off) <= SURPRISING * capacity) return undefined;
  return `${gal(Math.abs(off))} ${off > 0 ? 'more' : 'less'} than expected.`;
}

export function ReadingInput({ forecast, sheet }: { forecast: Forecast; sheet: TypedReadings }) {
  const id = useId();
  // The first digits of any reading look far too low.
  const [typing, setTyping] = useState(false);
  const field = forecast.tank_id;
  const text = sheet.typed[field]?.text ?? '';
  const refusal = sheet.refusals[field];
  const message = refusal ?? (typing ? undefined : doubtOf(text, forecast));
  const findings = message
    ? [{ field, rule: 'reading', message, ...(refusal && { kind: 'VALIDATION' }) }]
    : [];
  return (
    <div className="row">
      <input
        className="input number"
        name={field}
        inputMode="decimal"
        autoComplete="off"
        aria-label={`Reading of ${tankName(forecast)}`}
        readOnly={sheet.saving}
        value={text}
        onChange={({ target }) => {
          setTyping(true);
          sheet.type(field, target.value);
        }}
        onBlur={() => setTyping(false)}
        {...describedBy(id, findings)}
      />
      <Messages id={id} findings={findings} />
    </div>
  );
}
