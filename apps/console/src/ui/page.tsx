import type { ReactNode } from 'react';

interface PageProps {
  title: string;
  /** Beside the title. */
  detail?: ReactNode;
  /** At the far end of the header. */
  actions?: ReactNode;
  /** The children reach the edges and do their own scrolling, as a long table does. */
  flush?: boolean;
  children: ReactNode;
}

export function Page({ title, detail, actions, flush, children }: PageProps) {
  return (
    <div className="page">
      <title>{`${title} · Ullage`}</title>
      <header className="page-header">
        <h1>{title}</h1>
        {detail}
        <div className="row wrap push">{actions}</div>
      </header>
      <div className={flush ? 'page-body flush' : 'page-body'}>{children}</div>
    </div>
  );
}
