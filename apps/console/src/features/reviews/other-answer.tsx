import type { OrderStep } from '@ullage/contract/runs';
import { useState } from 'react';
import { useActions } from '../../ui/actions.ts';
import { Button } from '../../ui/button.tsx';
import { TextField } from '../../ui/field.tsx';
import { focusField } from '../../ui/findings.tsx';
import { readGallons } from '../loads/typed-values.ts';
import { RecordPicker } from '../records/record-picker.tsx';

const name = 'option_id';
const inputs = {
  gallons: { label: 'Gallons', inputMode: 'decimal' },
  window: { label: 'Day', type: 'date' },
  foreign: { label: 'Your answer' },
} as const;

interface OtherAnswerProps {
  /** `foreign` is a question of another host, which takes any words. */
  step: Exclude<OrderStep, 'order' | 'tank'> | 'foreign';
  blocked?: string;
  onAnswer(optionId: string): void;
}

/** An answer that is not among the candidates. */
export function OtherAnswer({ step, blocked, onAnswer }: OtherAnswerProps) {
  const [value, setValue] = useState('');
  useActions('Another answer', [{ label: 'Give another answer', keys: ['A'], run: () => focusField(name) }]);
  const field = { name, note: 'press A to type one' };
  return (
    <form
      className="other-answer"
      noValidate
      onSubmit={(event) => {
        event.preventDefault();
        onAnswer(step === 'gallons' ? String(readGallons(value)) : value);
      }}
    >
      {step === 'site' ? (
        <RecordPicker
          {...field}
          label="Site"
          kind="sites"
          id={value}
          placeholder="Name or code"
          onChange={(site) => setValue(site?.id ?? '')}
        />
      ) : (
        <TextField {...field} {...inputs[step]} value={value} onChange={setValue} />
      )}
      <Button type="submit" disabledBecause={blocked ?? (!value.trim() && 'Give the answer first.')}>
        Answer
      </Button>
    </form>
  );
}
