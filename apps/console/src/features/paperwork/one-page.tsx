import { type ReactNode, useLayoutEffect, useRef } from 'react';

/** What both Letter and A4 leave inside the margins, in CSS pixels, less a little for rounding. */
const PAGE_HEIGHT = 9.9 * 96;
/** About 6 points. Smaller type is worse than a second page. */
const LEAST_PERCENT = 60;
const STEP_PERCENT = 4;

function fit(content: HTMLElement): void {
  for (let percent = 100; percent >= LEAST_PERCENT; percent -= STEP_PERCENT) {
    content.style.zoom = `${percent}%`;
    if (content.getBoundingClientRect().height <= PAGE_HEIGHT) return;
  }
}

/** A sheet of paper, whose type shrinks until it all fits. */
export function OnePage({ children }: { children: ReactNode }) {
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const content = ref.current as HTMLElement;
    fit(content);
    void document.fonts.ready.then(() => fit(content));
  });
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it holds no control, and must scroll by keyboard
    <article className="paper" aria-label="Trip sheet" tabIndex={0}>
      <div ref={ref}>{children}</div>
    </article>
  );
}
