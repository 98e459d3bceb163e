import '@ferrule/ui/style.css';
import './style.css';
import { restoreTheme } from '@ferrule/ui';
import { createRoot } from 'react-dom/client';
import { App } from './app.tsx';

restoreTheme();
createRoot(document.getElementById('root')!).render(<App />);
