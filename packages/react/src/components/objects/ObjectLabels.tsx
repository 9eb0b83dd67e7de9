import {
  forwardRef,
  memo,
  useEffect,
  useRef,
  useState,
  type HTMLAttributes,
  type ReactElement,
  type ReactNode,
} from 'react'
import { useStore, type StoreApi } from 'zustand'
import { centreOf, type Pane } from '../../board/core/camera/camera'
import type { Camera } from '../../board/core/store/state'
import { classes } from '../classes'
import { useDrawn, type Drawn } from '../drawn'
import { useBoard, useBoardValue } from '../hooks'
import { widthOf } from './arrange'
import { Card } from './Card'
import { Outlines } from './Outlines'
import { spotlightOf } from './spotlight'
import { useLayout, type Label } from './useLayout'
import { usePointed } from './usePointed'
import { MIN_ZOOM, watchObjects, type Named } from './watchObjects'

/** The props of `<ObjectLabels>`: whether it names things, and any `span` prop. */
export interface ObjectLabelsProps extends HTMLAttributes<HTMLSpanElement> {
  /** With false, it looks for nothing, and only marks the objects of a row of `<Analysis>`. */
  names?: boolean
}

/**
 * A child of a `<LifeBoard>` that names the objects that have settled, and tells more of the one that
 * is pointed at. A worker finds them, so the board never waits.
 */
export const ObjectLabels = forwardRef<HTMLSpanElement, ObjectLabelsProps>(function ObjectLabels(
  { names = true, className, ...props },
  ref,
) {
  const drawn = useDrawn()
  return (
    <span {...props} ref={ref} className={classes('life-objects', className)}>
      {names && <Watcher drawn={drawn} />}
      <Spotlit />
    </span>
  )
})

function Spotlit(): ReactNode {
  const spotlight = useStore(spotlightOf(useBoard()))
  const isCurrent = useBoardValue((state) => state.revision === spotlight?.revision)
  return spotlight && isCurrent && <Outlines sightings={spotlight.sightings} />
}

function Watcher({ drawn }: { drawn: StoreApi<Drawn> }): ReactNode {
  const board = useBoard()
  const camera = useStore(drawn, ({ camera }) => camera)
  const size = useStore(drawn, ({ size }) => size)
  const [named, setNamed] = useState<Named>([])
  const isDrawn = camera !== undefined
  useEffect(() => {
    if (!isDrawn) return
    const stop = new AbortController()
    void watchObjects(board, setNamed, stop.signal)
    return () => (stop.abort(), setNamed([]))
  }, [board, isDrawn])
  if (!camera || !size || camera.zoom < MIN_ZOOM) return null
  return <Names named={named} camera={camera} size={size} />
}

function Names({
  named,
  camera,
  size,
}: {
  named: Named
  camera: Camera
  size: Pane
}): ReactElement {
  const sheet = useRef<HTMLSpanElement>(null)
  const layout = useLayout(named, camera.zoom)
  const pointed = usePointed(sheet, named, layout)
  const angle = useStore(useDrawn(), ({ staged }) => staged?.angle)
  const middle = layout.pixelAt(camera)
  const offset = { x: size.width / 2 - middle.x, y: size.height / 2 - middle.y }
  return (
    <>
      {/* A pan moves only this, and not each name. */}
      <span
        ref={sheet}
        className="life-object-names"
        style={{
          translate: pixels(offset),
          ...(angle && { rotate: `${angle}deg`, transformOrigin: pixels(middle) }),
        }}
      >
        {layout.labels.map((label) => (
          <Name key={label.sighting.id} label={label} />
        ))}
      </span>
      {pointed && <Outlines sightings={[pointed]} />}
      <span role="status">
        {pointed && <Card sighting={pointed} {...{ layout, offset, size, angle }} />}
      </span>
    </>
  )
}

/** Whole pixels keep the type sharp. */
const pixels = ({ x, y }: { x: number; y: number }): string =>
  `${Math.round(x)}px ${Math.round(y)}px`

const Name = memo(function Name({ label: { sighting, text, rect } }: { label: Label }) {
  const { period, dx, dy } = sighting.object
  return (
    <span
      className="life-object-name"
      data-kind={dx || dy ? 'spaceship' : period > 1 ? 'oscillator' : 'still-life'}
      style={{ translate: pixels(centreOf(rect)), maxWidth: widthOf(text) }}
    >
      {text}
    </span>
  )
})
