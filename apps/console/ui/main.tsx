import '@ferrule/ui/style.css';
import './style.css';
import './chat.css';
import { restoreTheme } from '@ferrule/ui';
import { createRoot } from 'react-dom/client';
import { App } from './app.tsx';
import { takeToken } from './backend.ts';
import { followNews } from './news.ts';

takeToken();
addEventListener('hashchange', takeToken);
restoreTheme();
followNews();
createRoot(document.getElementById('root')!).render(<App />);
