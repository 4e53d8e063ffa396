import { useEffect, useEffectEvent, useState } from 'react';

/** Takes files that are dropped or pasted anywhere on the page, and text pasted outside an input. True during a drag. */
export function useDropped(onFiles: (files: File[]) => void, onText: (text: string) => void): boolean {
  const [dragging, setDragging] = useState(false);

  const take = useEffectEvent((event: Event, data: DataTransfer | null) => {
    const text = (event.target as Element).closest('input, textarea, dialog') ? '' : data?.getData('text');
    setDragging(false);
    // Text copied from a mail program may come with a picture of itself.
    const files = [...(data?.files ?? [])].filter(
      ({ type }) => event.type === 'drop' || !type.startsWith('image/'),
    );
    if (files.length > 0) onFiles(files);
    else if (text) onText(text);
    else return;
    event.preventDefault();
  });

  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    const hover = (event: DragEvent) => {
      event.preventDefault();
      setDragging(true);
    };
    addEventListener('dragover', hover, { signal });
    addEventListener('dragleave', ({ relatedTarget }) => relatedTarget || setDragging(false), { signal });
    addEventListener('drop', (event) => take(event, event.dataTransfer), { signal });
    addEventListener('paste', (event) => take(event, event.clipboardData), { signal });
    return () => listening.abort();
  }, []);
  return dragging;
}
