import { isError } from '@ullage/contract/findings';
import { useCombobox } from 'downshift';
import { Check, ChevronsUpDown } from 'lucide-react';
import { useState } from 'react';
import { recoveryFor } from '../api/recovery.ts';
import { type ControlProps, Field, type FieldProps } from './field.tsx';
import { useFindingsAt } from './findings.tsx';

export interface Choice {
  id: string;
  name: string;
  detail?: string;
}

export interface PickerProps extends FieldProps {
  value: Choice | undefined;
  /** The choices for what was typed, best first. */
  choicesFor: (query: string) => Choice[];
  /** Emptying the input picks nothing. */
  onChange: (choice: Choice | undefined) => void;
  onOpen?: () => void;
  /** The choice that Enter would take, so that what it needs can be fetched early. */
  onHighlight?: (choice: Choice) => void;
  placeholder?: string;
  autoFocus?: boolean;
}

const MOST_SHOWN = 50;

/** Type a few letters; Enter or Tab takes the best match. */
export function Picker(props: PickerProps) {
  return <Field {...props}>{(control) => <Combobox {...props} control={control} />}</Field>;
}

function Combobox(props: PickerProps & { control: ControlProps }) {
  const { value, choicesFor, onChange, control } = props;
  const [typed, setTyped] = useState<string>();
  const lost = useFindingsAt(props.name).some(
    (found) => isError(found) && recoveryFor(found) === 'pick_again',
  );
  const choices = choicesFor(typed ?? '').slice(0, MOST_SHOWN);
  const { InputChange, InputClick, InputKeyDownEnter, InputBlur, ItemClick } = useCombobox.stateChangeTypes;

  const box = useCombobox({
    items: choices,
    inputId: control.id,
    inputValue: typed ?? value?.name ?? '',
    selectedItem: null,
    itemToString: (choice) => choice?.name ?? '',
    stateReducer(state, { type, changes }) {
      if (type === InputClick) return { ...changes, isOpen: true };
      if (type === InputChange) return { ...changes, highlightedIndex: changes.inputValue ? 0 : -1 };
      // Clicking elsewhere takes the best match too, so that what was typed is not thrown away.
      if (type === InputBlur && typed)
        return { ...changes, selectedItem: choices[state.highlightedIndex] ?? null };
      return changes;
    },
    onStateChange({ type, selectedItem, isOpen }) {
      if (isOpen) props.onOpen?.();
      if (selectedItem) onChange(selectedItem);
      else if (typed === '' && (type === InputBlur || type === InputKeyDownEnter)) onChange(undefined);
      if (isOpen === false || type === ItemClick) setTyped(undefined);
    },
  });
  const highlighted = box.isOpen ? choices[box.highlightedIndex] : undefined;

  return (
    <div className="picker">
      <input
        className="input"
        {...box.getInputProps({
          ...control,
          'aria-labelledby': undefined,
          'aria-activedescendant':
            highlighted && box.getItemProps({ item: highlighted, index: box.highlightedIndex }).id,
          placeholder: props.placeholder,
          autoFocus: props.autoFocus,
          spellCheck: false,
          onChange({ currentTarget }: { currentTarget: HTMLInputElement }) {
            setTyped(currentTarget.value);
            const [best] = choicesFor(currentTarget.value);
            if (best) props.onHighlight?.(best);
          },
          onFocus({ currentTarget }) {
            currentTarget.select();
            if (!lost) return;
            setTyped(value?.name);
            box.openMenu();
            box.setHighlightedIndex(0);
          },
        })}
      />
      <ChevronsUpDown />
      <div className="menu" hidden={!box.isOpen}>
        <div {...box.getMenuProps({ 'aria-label': 'Choices', hidden: choices.length === 0 })}>
          {box.isOpen &&
            choices.map((item, index) => (
              <div
                key={item.id}
                {...box.getItemProps({ item, index, 'aria-selected': item === highlighted })}
              >
                <span className="truncate">{item.name}</span>
                <span className="muted truncate push">{item.detail}</span>
                {item.id === value?.id && <Check />}
              </div>
            ))}
        </div>
        {box.isOpen && choices.length === 0 && <p className="muted">Nothing matches.</p>}
      </div>
    </div>
  );
}
