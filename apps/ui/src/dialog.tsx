import type { MouseEvent, ReactNode } from 'react';
import { Modal, type ModalProps } from 'react-bootstrap';

function stopSecondClickOnBackdrop(event: MouseEvent): void {
  if (event.detail < 2 || !(event.target as Element).matches('.modal, .modal-backdrop')) return;
  event.preventDefault();
  event.stopPropagation();
}

/** A modal that stays open when a double click opened it, although the second click lands on its backdrop. */
export function Dialog(props: ModalProps): ReactNode {
  // The modal is drawn elsewhere in the page, but React passes its events through this element.
  return (
    <div hidden onMouseDownCapture={stopSecondClickOnBackdrop} onClickCapture={stopSecondClickOnBackdrop}>
      <Modal {...props} />
    </div>
  );
}
