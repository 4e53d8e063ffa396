import { gal } from '@ullage/dispatch/words';
import { type KeyboardEvent, useId } from 'react';
import { Button } from '../../ui/button.tsx';
import { describedBy, Messages, useFindingsAt } from '../../ui/findings.tsx';
import { RecordPicker } from '../records/record-picker.tsx';
import { useRecords } from '../records/use-records.ts';
import { isFilled, type LineForm, type StopForm } from './load-form.ts';
import type { TankFill } from './tank-fill.ts';
import type { Editor } from './use-editor.ts';

interface TankLineProps {
  editor: Editor;
  path: string;
  stop: StopForm;
  line: LineForm;
  /** Undefined where the line names no tank of this site. */
  fill?: TankFill;
  /** Tells this line's inputs from the others': "tank 2, stop 1". */
  which: string;
}

function focusNextLine(from: HTMLInputElement, step: number) {
  const inputs = [...(from.form?.querySelectorAll<HTMLInputElement>('.tank-line .gallons') ?? [])];
  inputs[inputs.indexOf(from) + step]?.focus();
}

export function TankLine({ editor, path, stop, line, fill, which }: TankLineProps) {
  const id = useId();
  const { names } = editor.form;
  const products = useRecords('products').data;
  const ofTank = useFindingsAt(`${path}.tank_id`);
  // A tank's own line has no input for the tank, so its gallons speak for it.
  const ofGallons = [...(fill ? ofTank : []), ...useFindingsAt(`${path}.quantity`)];
  const ofProduct = useFindingsAt(`${path}.product_id`);
  const ofSupplier = useFindingsAt(`${path}.supplier`);
  const fits = fill?.level !== undefined && !fill.tank.red_tagged ? Math.floor(fill.room) : undefined;
  const takeFit = () => fits && editor.set(`${path}.quantity`, String(fits));
  // Tab passes over a line that is not in use.
  const tabIndex = isFilled(line) ? 0 : -1;

  const bound = (field: keyof LineForm, label: string) => ({
    name: `${path}.${field}`,
    'aria-label': `${label}, ${which}`,
    value: line[field],
    onChange: ({ target }: { target: { value: string } }) => editor.set(`${path}.${field}`, target.value),
  });

  function onKeyDown(event: KeyboardEvent<HTMLInputElement>) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key.toLowerCase() === 'f') takeFit();
    else if (event.key === 'ArrowDown') focusNextLine(event.currentTarget, 1);
    else if (event.key === 'ArrowUp') focusNextLine(event.currentTarget, -1);
    else return;
    event.preventDefault();
  }

  return (
    <div className="input-row tank-line" data-filled={isFilled(line) || undefined}>
      {fill ? (
        <div className="two-lines">
          <strong>Tank {fill.tank.code}</strong>
          <span>{fill.tank.product_name}</span>
        </div>
      ) : (
        <RecordPicker
          kind="tanks"
          name={`${path}.tank_id`}
          label={`Tank, ${which}`}
          hideLabel
          placeholder="Tank"
          id={line.tank_id}
          lastName={names[line.tank_id]}
          only={({ site_id }) => site_id === stop.site_id}
          onChange={(tank) => editor.set(`${path}.tank_id`, tank?.id ?? '', tank)}
        />
      )}
      <input
        className="input number gallons"
        inputMode="decimal"
        autoComplete="off"
        aria-keyshortcuts={fits ? 'F' : undefined}
        onKeyDown={onKeyDown}
        onFocus={({ target }) => target.select()}
        {...bound('quantity', 'Gallons')}
        {...describedBy(`${id}-gallons`, ofGallons)}
      />
      <div className="fit">
        {fits ? (
          <Button small variant="ghost" tabIndex={-1} onClick={takeFit}>
            {gal(fits)} fit <kbd aria-hidden>F</kbd>
          </Button>
        ) : (
          fill && (
            <span>{fill.tank.red_tagged ? 'Red-tagged' : fits === 0 ? 'No room' : 'Level unknown'}</span>
          )
        )}
      </div>
      <select
        className="input"
        tabIndex={tabIndex}
        {...bound('product_id', 'Product')}
        {...describedBy(`${id}-product`, ofProduct)}
      >
        {!products?.has(line.product_id) && <option value={line.product_id}>{names[line.product_id]}</option>}
        {[...(products?.values() ?? [])].map((product) => (
          <option key={product.id} value={product.id}>
            {product.name}
          </option>
        ))}
      </select>
      <input
        className="input"
        list="suppliers"
        autoComplete="off"
        tabIndex={tabIndex}
        {...bound('supplier', 'Supplier')}
        {...describedBy(`${id}-supplier`, ofSupplier)}
      />
      <Messages id={`${id}-gallons`} findings={ofGallons} />
      <Messages id={`${id}-product`} findings={ofProduct} />
      <Messages id={`${id}-supplier`} findings={ofSupplier} />
    </div>
  );
}
