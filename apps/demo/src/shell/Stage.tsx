import { LifeBoard, useBoard } from 'lifeboard'
import { useEffect, useRef, type ReactElement } from 'react'
import { useKeeping } from '../keep/keeper'
import { Panel, SectionButtons } from '../panel/Panel'
import { useUi } from '../ui'
import { Caption } from './Caption'
import { CheckboxView } from './CheckboxView'
import { Dock, EditBar } from './Dock'
import { FileInput } from './FileInput'
import { Messages } from './Messages'
import { attachShortcuts } from './shortcuts'
import { PHONE_WIDTH, useWindowWidth } from './useWindowWidth'

/** A list box would keep the letter keys, which are wanted for turning the pattern just picked. */
function releaseListBox(): void {
  if (document.activeElement instanceof HTMLSelectElement) document.activeElement.blur()
}

/** The board, and all that floats over it. Nothing here changes the board's size. */
export function Stage(): ReactElement {
  const board = useBoard()
  const element = useRef<HTMLDivElement>(null)
  const view = useUi((ui) => ui.view)
  const dragging = useUi((ui) => ui.dragging)
  const ready = useKeeping((keeping) => keeping.ready)
  const phone = useWindowWidth() < PHONE_WIDTH
  useEffect(() => attachShortcuts(board, element.current as HTMLElement), [board])

  return (
    <main data-ready={ready}>
      <div className="stage">
        {/* Hidden, and not unmounted, so that its shortcuts serve the checkboxes too. */}
        <LifeBoard
          ref={element}
          className="board"
          hidden={view !== 'canvas'}
          captureGestures
          hideNotices
          onPointerEnter={releaseListBox}
        />
        {view === 'checkboxes' && <CheckboxView />}
        <div className="overlays">
          <Messages />
          {view === 'canvas' && <Caption />}
          <div className="docks">
            {view === 'canvas' && <EditBar />}
            <Dock />
          </div>
        </div>
        {dragging && <p className="drop-hint">Drop a pattern file to open it</p>}
      </div>
      {!phone && <SectionButtons />}
      <Panel withButtons={phone} />
      <FileInput />
    </main>
  )
}
