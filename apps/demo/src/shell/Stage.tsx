import {
  Forecast,
  LifeBoard,
  NeighbourCounts,
  ObjectLabels,
  PatternScript,
  useBoard,
  useBoardKeys,
} from 'lifeboard'
import { useEffect, useRef, type ReactElement } from 'react'
import { FindBar, FindMark } from '../hunt/FindMark'
import { useKeeping } from '../keep/keeping'
import { LessonDialog } from '../lesson/LessonDialog'
import { useOpener } from '../services'
import { LOOKS } from '../looks'
import { Panel, SectionButtons } from '../panel/Panel'
import { usePreferences } from '../preferences'
import { setUi, useUi } from '../ui'
import { Caption } from './Caption'
import { CheckboxView } from './CheckboxView'
import { DebugCard } from './DebugCard'
import { Dock } from './Dock'
import { DrawingBar } from './DrawingBar'
import { EditBar } from './EditBar'
import { FileInput } from './FileInput'
import { useIsPhone } from './layout'
import { Messages } from './Messages'
import { attachShortcuts } from './shortcuts'
import { ignoreStrayClicks } from './strayClicks'

/** A window that is being dragged has not settled on a size before this. */
const RESIZE_PAUSE_MS = 150

/** The board, and all that floats over it. Nothing here changes the board's size. */
export function Stage(): ReactElement {
  const board = useBoard()
  const stage = useRef<HTMLDivElement>(null)
  const { view, look, neighbourCounts, objectNames } = usePreferences()
  const dragging = useUi((ui) => ui.dragging)
  const ready = useKeeping((keeping) => keeping.ready)
  const phone = useIsPhone()
  const coveredByPanel = useUi((ui) => ui.section !== null) && phone
  useBoardKeys()
  useEffect(() => ignoreStrayClicks(), [])
  useEffect(() => attachShortcuts(board), [board])
  useEffect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) =>
      setUi({ stage: { width: contentRect.width, height: contentRect.height } }),
    )
    observer.observe(stage.current as HTMLDivElement)
    return () => observer.disconnect()
  }, [])
  useFittedOpeningScene(ready)

  return (
    <main data-ready={ready}>
      <div className="stage" ref={stage}>
        {/* Under checkboxes it keeps its room, so that the board still knows its size. */}
        <LifeBoard
          className="board"
          look={LOOKS[look]}
          style={view === 'canvas' ? undefined : { visibility: 'hidden' }}
          captureGestures
          hideNotices
        >
          {neighbourCounts && <NeighbourCounts />}
          <PatternScript overrideColors />
          <ObjectLabels names={objectNames && view === 'canvas'} />
          <FindMark />
          <Forecast />
        </LifeBoard>
        {view === 'checkboxes' && <CheckboxView />}
        <div className="overlays">
          {!coveredByPanel && <Messages />}
          {view === 'canvas' && <Caption />}
          <div className="docks">
            <DebugCard />
            {view === 'canvas' && <FindBar />}
            <DrawingBar />
            <EditBar />
            <Dock />
          </div>
        </div>
        {dragging && <p className="drop-hint">Drop a pattern file to open it</p>}
      </div>
      {!phone && <SectionButtons />}
      <Panel coversBoard={phone} />
      <FileInput />
      <LessonDialog />
    </main>
  )
}

function useFittedOpeningScene(ready: boolean): void {
  const opener = useOpener()
  const size = useUi((ui) => ui.stage)
  useEffect(() => {
    if (!ready || !size) return
    const timer = setTimeout(() => opener.fitOpeningScene(size), RESIZE_PAUSE_MS)
    return () => clearTimeout(timer)
  }, [opener, ready, size])
}
