import type { ReactElement } from 'react'

/** Outlines on a square of 20 units. */
const PATHS = {
  play: 'M6.5 4.5v11l9-5.5z',
  stop: 'M6 5h1.5v10H6zM12.5 5H14v10h-1.5z',
  step: 'M5.5 5.5v9l6.5-4.5zM15 5v10',
  stepBack: 'M14.5 5.5v9L8 10zM5 5v10',
  reset: 'M4 4v3.8h3.8M4.4 7.6A6.1 6.1 0 1 1 4 11.2',
  undo: 'M7.5 4.5 4 8l3.5 3.5M4 8h8a4 4 0 0 1 0 8H9',
  redo: 'M12.5 4.5 16 8l-3.5 3.5M16 8H8a4 4 0 0 0 0 8h3',
  zoomIn: 'M9 3.5a5.5 5.5 0 1 0 0 11 5.5 5.5 0 0 0 0-11zM13 13l3.5 3.5M6.8 9h4.4M9 6.8v4.4',
  zoomOut: 'M9 3.5a5.5 5.5 0 1 0 0 11 5.5 5.5 0 0 0 0-11zM13 13l3.5 3.5M6.8 9h4.4',
  fit: 'M3.5 7V3.5H7M13 3.5h3.5V7M16.5 13v3.5H13M7 16.5H3.5V13M8 8h4v4H8z',
  copy: 'M8.5 7H15a1.5 1.5 0 0 1 1.5 1.5V15a1.5 1.5 0 0 1-1.5 1.5H8.5A1.5 1.5 0 0 1 7 15V8.5A1.5 1.5 0 0 1 8.5 7zM3.5 12.5V5A1.5 1.5 0 0 1 5 3.5h7.5',
  copied: 'm4.5 10.5 3.7 3.7 7.3-8.2',
  fullScreen: 'M11.5 3.5h5v5M16.5 3.5 11.5 8.5M8.5 16.5h-5v-5M3.5 16.5l5-5',
  exitFullScreen: 'M16.5 8.5h-5v-5M11.5 8.5l5-5M3.5 11.5h5v5M8.5 11.5l-5 5',
}

export type IconName = keyof typeof PATHS

export function Icon({ name }: { name: IconName }): ReactElement {
  return (
    <svg
      aria-hidden
      data-icon={name}
      viewBox="0 0 20 20"
      width={20}
      height={20}
      fill={name === 'play' || name === 'stop' ? 'currentColor' : 'none'}
      stroke="currentColor"
      strokeWidth={1.5}
      strokeLinecap="round"
      strokeLinejoin="round"
    >
      <path d={PATHS[name]} />
    </svg>
  )
}
