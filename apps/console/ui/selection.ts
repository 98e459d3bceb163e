import { useEffect, useState } from 'react';
import { call } from './backend.ts';
import { useJournal } from './store.ts';

/** The last text selected in the chat. It outlasts the browser's own selection, which typing a message would end. */
export function useSelection(): [text: string, clear: () => void] {
  const [text, setText] = useState('');
  const { connection } = useJournal();
  useEffect(() => {
    function onChange(): void {
      const selection = getSelection();
      if (selection?.anchorNode?.parentElement?.closest('[role=log]') && !selection.isCollapsed)
        setText(selection.toString().trim());
    }
    document.addEventListener('selectionchange', onChange);
    return () => document.removeEventListener('selectionchange', onChange);
  }, []);
  // A failure is made up for at the next connection.
  useEffect(() => void call('selection', { text }).catch(() => {}), [text, connection]);
  return [text, () => setText('')];
}
