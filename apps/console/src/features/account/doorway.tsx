import type { ReactNode } from 'react';
import './doorway.css';

/** The frame of a page that is seen before signing in. */
export function Doorway({ title, lead, children }: { title: string; lead?: string; children: ReactNode }) {
  return (
    <main className="doorway">
      <title>{title}</title>
      <header>
        <img src="/icon.svg" alt="" width={40} height={40} />
        <h1>{title}</h1>
        {lead && <p className="muted">{lead}</p>}
      </header>
      <div className="card padded">{children}</div>
    </main>
  );
}
