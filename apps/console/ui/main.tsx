import '@ferrule/ui/style.css';
import './style.css';
import './chat.css';
import { restoreTheme } from '@ferrule/ui';
import { createRoot } from 'react-dom/client';
import { App } from './app.tsx';
import { takeToken } from './backend.ts';
import { followJournal } from './store.ts';

takeToken();
addEventListener('hashchange', takeToken);
restoreTheme();
void followJournal();
createRoot(document.getElementById('root')!).render(<App />);
