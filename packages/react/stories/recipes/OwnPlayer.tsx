import {
  FullScreenButton,
  LifeBoard,
  LifeProvider,
  PatternScript,
  PlayButton,
  Timeline,
  Toolbar,
  useCreateBoard,
  ZoomButton,
} from 'lifeboard'
import 'lifeboard/styles.css'
import { useRef, type ReactElement } from 'react'

export function OwnPlayer(): ReactElement {
  const board = useCreateBoard({ pattern: 'b2o$2o$bo!', readOnly: true, loop: 200, cellSize: 6 })
  const player = useRef<HTMLDivElement>(null)
  return (
    <LifeProvider board={board}>
      <div ref={player} style={{ display: 'flex', flexDirection: 'column', background: 'Canvas' }}>
        <LifeBoard style={{ flex: 'auto', minHeight: 0 }}>
          <PatternScript />
        </LifeBoard>
        <Toolbar>
          <PlayButton />
          <Timeline end={200} />
          <ZoomButton direction="out">−</ZoomButton>
          <ZoomButton direction="in">+</ZoomButton>
          <FullScreenButton element={player} />
        </Toolbar>
      </div>
    </LifeProvider>
  )
}
