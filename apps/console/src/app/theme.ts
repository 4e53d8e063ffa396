const KEY = 'ullage:theme';

/** Until the person chooses, the system's light or dark is followed. */
export function applyTheme(): void {
  document.documentElement.dataset.theme = localStorage.getItem(KEY) ?? '';
}

export function toggleTheme(): void {
  const dark = matchMedia('(prefers-color-scheme: dark)').matches;
  if (localStorage.getItem(KEY)) localStorage.removeItem(KEY);
  else localStorage.setItem(KEY, dark ? 'light' : 'dark');
  applyTheme();
}
