import { Toolbar, ToolButton, UndoButton } from 'lifeboard'
import { Undo2 } from 'lucide-react'
import type { ReactElement } from 'react'
import { usePreferences } from '../preferences'
import { NARROW_WIDTH, useWindowWidth } from './layout'
import { IfRoom } from './movable'
import { RewindButtons } from './RewindButtons'
import { showDrawingBar, TOOLS } from './tools'

/** The tools, undo, the camera and time, floating at the foot of the board. */
export function Dock(): ReactElement {
  const narrow = useWindowWidth() < NARROW_WIDTH
  const view = usePreferences((preferences) => preferences.view)
  return (
    <div className="dock card">
      <Toolbar aria-label="Tools">
        <div className="group">
          {TOOLS[view].map(({ tool, Icon, tip, key }) => (
            <ToolButton
              key={tool}
              tool={tool}
              data-tip={tip}
              data-keys={key}
              onClick={() => showDrawingBar(tool === 'draw')}
            >
              <Icon />
            </ToolButton>
          ))}
        </div>
        <div className="group">
          <UndoButton data-tip="Undo" data-keys="Ctrl Z">
            <Undo2 />
          </UndoButton>
          <IfRoom name="redo" />
        </div>
        <div className="group">
          <IfRoom name="fit" />
          <IfRoom name="origin" />
          <IfRoom name="follow" />
        </div>
        <div className="group">{!narrow && <RewindButtons />}</div>
      </Toolbar>
      <IfRoom name="timeline" />
    </div>
  )
}
