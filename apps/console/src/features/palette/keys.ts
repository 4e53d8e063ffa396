import { actionGroups, runAction } from '../../ui/actions.ts';

const OFF = 'ullage:single-keys-off';
/** The second key of a pair must follow within this. */
const PAIR_MS = 1500;

/** Speech input can set single keys off by accident, so they can be switched off (WCAG 2.1.4). */
export const singleKeysOn = (): boolean => !localStorage.getItem(OFF);
export const setSingleKeys = (on: boolean): void =>
  on ? localStorage.removeItem(OFF) : localStorage.setItem(OFF, '1');

function nameOf({ key, ctrlKey, metaKey, altKey, shiftKey }: KeyboardEvent): string {
  // A sign such as "?" needs Shift on some keyboards and not on others.
  const shifted = shiftKey && /^[a-z]/i.test(key);
  const parts = [(ctrlKey || metaKey) && 'Mod', altKey && 'Alt', shifted && 'Shift'];
  return [...parts.filter(Boolean), key.length === 1 ? key.toUpperCase() : key].join('+');
}

let previous = { name: '', at: 0 };

/** Runs the action that a key stands for, unless the key belongs to an input, a control or a dialog. */
export function onKey(event: KeyboardEvent): void {
  // The browser's autofill sends key events that have no key.
  if (!event.key || event.defaultPrevented || event.isComposing) return;
  if (document.querySelector('dialog[open]')) return;
  const name = nameOf(event);
  const target = event.target as Element;
  if (event.key.length === 1 && !name.startsWith('Mod') && !singleKeysOn()) return;
  if (name === 'Enter' && target.closest('a, button, summary')) return;

  const typing = target.matches('textarea, select, input:not([type="checkbox"])');
  const actions = actionGroups()
    .flatMap((group) => group.actions)
    .filter(({ whileTyping }) => whileTyping || !typing);
  const bound = (keys: string) => actions.find((action) => action.keys?.includes(keys));
  const pair = event.timeStamp - previous.at < PAIR_MS ? bound(`${previous.name} ${name}`) : undefined;
  const action = pair ?? bound(name);
  previous = { name: action || typing ? '' : name, at: event.timeStamp };
  if (!action) return;
  event.preventDefault();
  if (!event.repeat || action.movement) runAction(action);
}
