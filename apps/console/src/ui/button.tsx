import { LoaderCircle, type LucideIcon } from 'lucide-react';
import type { ComponentProps } from 'react';

interface ButtonProps extends Omit<ComponentProps<'button'>, 'disabled'> {
  variant?: 'primary' | 'plain' | 'ghost' | 'danger';
  small?: boolean;
  icon?: LucideIcon;
  /** Its work is under way: it shows a spinner and ignores clicks. */
  pending?: boolean;
  /** Disables it. It can still be focused, and tells this reason on hover, on focus and to a screen reader. */
  disabledBecause?: string | false;
}

export function Button({
  variant = 'plain',
  small,
  icon,
  pending,
  disabledBecause,
  onClick,
  className = '',
  children,
  ...rest
}: ButtonProps) {
  const Icon = pending ? LoaderCircle : icon;
  const inactive = Boolean(pending || disabledBecause);
  return (
    <button
      type="button"
      className={`button ${variant} ${small ? 'small' : ''} ${children ? '' : 'square'} ${className}`}
      aria-disabled={inactive || undefined}
      aria-description={disabledBecause || undefined}
      // Preventing the click also stops Enter in an input from submitting the form.
      onClick={inactive ? (event) => event.preventDefault() : onClick}
      {...rest}
    >
      {Icon && <Icon className={pending ? 'spin' : undefined} />}
      {children}
    </button>
  );
}
