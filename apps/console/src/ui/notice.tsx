import { CircleAlert, CircleCheck, Info, TriangleAlert } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';

const icons = { info: Info, success: CircleCheck, warning: TriangleAlert, danger: CircleAlert };

interface NoticeProps extends ComponentProps<'section'> {
  tone?: keyof typeof icons;
  title: string;
  actions?: ReactNode;
}

/** A message that stays beside the work. With an `aria-label` it is a region; without, it is announced. */
export function Notice({ tone = 'info', title, actions, children, ...rest }: NoticeProps) {
  const Icon = icons[tone];
  const announced = tone === 'danger' ? 'alert' : 'status';
  return (
    <section className={`notice ${tone}`} role={rest['aria-label'] ? undefined : announced} {...rest}>
      <Icon />
      <div className="notice-body">
        <strong>{title}</strong>
        {children}
        {actions && <div className="row wrap">{actions}</div>}
      </div>
    </section>
  );
}

/** Spread on a notice that must take focus when it appears. */
export const focusedOnShow = { tabIndex: -1, ref: (element: HTMLElement | null) => element?.focus() };
