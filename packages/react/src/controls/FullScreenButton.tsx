import { forwardRef, useSyncExternalStore, type RefObject } from 'react'
import { useControlLabels } from '../components/useControlLabels'
import { listen } from '../input/listen'
import { CommandButton, type ButtonProps } from './parts'

/** The props of `<FullScreenButton>`. */
export interface FullScreenButtonProps extends ButtonProps {
  /** The element that is to fill the screen. */
  element: RefObject<HTMLElement | null>
}

const subscribe = (onChange: () => void): (() => void) =>
  listen(document, { fullscreenchange: onChange })

/** Whether an element fills the screen. It is null where none may, as on an iPhone. */
export function useFullScreen(element: RefObject<HTMLElement | null>): boolean | null {
  return useSyncExternalStore(
    subscribe,
    () => (document.fullscreenEnabled ? Boolean(element.current?.matches(':fullscreen')) : null),
    () => false,
  )
}

/** "Full screen", which shows as pressed while it is on. Where a browser has no such thing, it renders nothing. */
export const FullScreenButton = forwardRef<HTMLButtonElement, FullScreenButtonProps>(
  function FullScreenButton({ element, ...props }, ref) {
    const labels = useControlLabels()
    const isOn = useFullScreen(element)
    if (isOn === null) return null
    return (
      <CommandButton
        label={labels.fullScreen}
        command={() => (isOn ? document.exitFullscreen() : element.current?.requestFullscreen())}
        pressed={isOn}
        {...props}
        ref={ref}
      />
    )
  },
)
