import { Fragment } from 'react';

const signs: Record<string, string> = {
  Mod: navigator.platform.startsWith('Mac') ? '⌘' : 'Ctrl',
  ArrowUp: '↑',
  ArrowDown: '↓',
  ArrowLeft: '←',
  ArrowRight: '→',
  Escape: 'Esc',
};

/** A key as an action names it, drawn as keycaps. */
export function Keys({ keys }: { keys: string }) {
  return (
    <span className="keys">
      {keys.split(' ').map((press, index) => (
        <Fragment key={press}>
          {index > 0 && 'then'}
          {press.split('+').map((key) => (
            <kbd key={key}>{signs[key] ?? key}</kbd>
          ))}
        </Fragment>
      ))}
    </span>
  );
}
