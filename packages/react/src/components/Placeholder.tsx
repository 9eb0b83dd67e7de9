import { extentOf, MAX_SVG_CELLS, pathsOf } from '@engine/pictures'
import { gridRect, type Rect } from '@engine/topology'
import { useState, type ReactElement } from 'react'
import { visibleRect } from '../board/camera/camera'
import { insidesOf, type Insides } from '../board/createBoard'
import { cssColor } from '../render/colors'
import type { Look } from '../render/renderer'
import { COVER } from './cover'
import { useBoard } from './hooks'

/** The cells to show before the element has been measured. */
export function stillView({ store, host, view }: Insides, inline: boolean): Rect {
  const { camera, grid, fills, bounds, error } = store.getState()
  // In a sentence there is room for the pattern, and little else.
  const snug = inline &&
    bounds && {
      x: bounds.x - 1,
      y: bounds.y - 1,
      width: bounds.width + 2,
      height: bounds.height + 2,
    }
  return (
    (!error && host.options.defaultView) ||
    (grid && !fills ? gridRect(grid) : snug || visibleRect(camera, view.size))
  )
}

interface PlaceholderProps {
  view: Rect
  look?: Look
  /** It counts only where a policy blocks the style. */
  height?: string
}

/** What the server sends, and the browser shows until the canvas is drawn. */
export function Placeholder({ view, look, height }: PlaceholderProps): ReactElement {
  const { store, screen } = insidesOf(useBoard())
  const [{ box, paths, dark }] = useState(() => {
    const state = store.getState()
    const { tree } = screen.document.start
    const inks = { ...state, dying: cssColor('dying'), look }
    return {
      box: extentOf({ ...view, x: 0, y: 0 }, state.lattice),
      paths: tree.population > MAX_SVG_CELLS ? [] : pathsOf(tree, view, inks),
      dark: state.colorMode === 'change',
    }
  })
  const colors = {
    background: cssColor(dark ? 'change-background' : 'background'),
    color: cssColor(dark ? 'survivor' : 'cell'),
  }
  // A random pattern differs between server and browser, which is no fault.
  return (
    <svg
      aria-hidden
      viewBox={`${box.x} ${box.y} ${box.width} ${box.height}`}
      fill="currentColor"
      height={height}
      style={{ ...COVER, ...colors }}
      suppressHydrationWarning
    >
      {paths.map((path, index) => (
        <path key={index} {...path} suppressHydrationWarning />
      ))}
    </svg>
  )
}
