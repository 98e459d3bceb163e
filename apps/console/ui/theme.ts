export function setTheme(theme: string): void {
  document.documentElement.dataset.bsTheme = theme;
  localStorage.setItem('theme', theme);
}

export function toggleTheme(): void {
  setTheme(document.documentElement.dataset.bsTheme === 'dark' ? 'light' : 'dark');
}

/** Follows the system until the person chooses. */
export function restoreTheme(): void {
  const system = matchMedia('(prefers-color-scheme: dark)');
  function apply(): void {
    document.documentElement.dataset.bsTheme = localStorage.getItem('theme') ?? (system.matches ? 'dark' : 'light');
  }
  system.addEventListener('change', apply);
  apply();
}
