import 'bootstrap/dist/css/bootstrap.min.css';
import './style.css';
import './chat.css';
import './schema-form.css';
import { createRoot } from 'react-dom/client';
import { App } from './app.tsx';
import { takeToken } from './backend.ts';
import { followJournal } from './store.ts';
import { restoreTheme } from './theme.ts';

takeToken();
addEventListener('hashchange', takeToken);
restoreTheme();
void followJournal();
createRoot(document.getElementById('root')!).render(<App />);
