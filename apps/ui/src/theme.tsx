import { MoonIcon } from '@primer/octicons-react';
import type { ReactNode } from 'react';
import { Button } from 'react-bootstrap';

export function setTheme(theme: string): void {
  document.documentElement.dataset.bsTheme = theme;
  localStorage.setItem('theme', theme);
}

function toggleTheme(): void {
  setTheme(document.documentElement.dataset.bsTheme === 'dark' ? 'light' : 'dark');
}

export function ThemeButton(): ReactNode {
  return (
    <Button variant="icon" aria-label="Switch between light and dark" onClick={toggleTheme}>
      <MoonIcon />
    </Button>
  );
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
