import { useEffect, useRef, type RefObject } from 'react'

/** A ref for a `<dialog>`, which is then modal for as long as it is showing. */
export function useModal(showing: boolean): RefObject<HTMLDialogElement | null> {
  const dialog = useRef<HTMLDialogElement>(null)
  useEffect(() => {
    if (showing) dialog.current?.showModal()
    else dialog.current?.close()
  }, [showing])
  return dialog
}
