import {
  EditButton,
  FitButton,
  RedoButton,
  Toolbar,
  ToolButton,
  UndoButton,
  useBoardState,
  type EditAction,
  type Tool,
} from 'lifeboard'
import {
  ClipboardPaste,
  Copy,
  Eraser,
  FlipHorizontal2,
  FlipVertical2,
  Hand,
  Pencil,
  Redo2,
  RotateCcwSquare,
  RotateCwSquare,
  Scan,
  Scissors,
  Shuffle,
  SquareDashed,
  SquareX,
  Undo2,
  type LucideIcon,
} from 'lucide-react'
import type { ReactElement, ReactNode } from 'react'
import { IfRoom } from './movable'

const TOOLS: [Tool, LucideIcon, tip: string, keys: string][] = [
  ['draw', Pencil, 'Draw, or place the pattern', 'D'],
  ['erase', Eraser, 'Erase', 'E'],
  ['select', SquareDashed, 'Select', 'S'],
  ['pan', Hand, 'Pan', 'H'],
]

type Edit = [EditAction, LucideIcon, tip: string, keys?: string]
const TURNS: Edit[] = [
  ['rotate-left', RotateCcwSquare, 'Rotate left', 'Shift R'],
  ['rotate-right', RotateCwSquare, 'Rotate right', 'R'],
  ['flip-horizontal', FlipHorizontal2, 'Flip horizontally', 'X'],
  ['flip-vertical', FlipVertical2, 'Flip vertically', 'Y'],
]
const SELECTION_EDITS: Edit[] = [
  ['copy', Copy, 'Copy', 'Ctrl C'],
  ['cut', Scissors, 'Cut', 'Ctrl X'],
  ['paste', ClipboardPaste, 'Paste', 'Ctrl V'],
  ...TURNS,
  ['randomize', Shuffle, 'Fill at random'],
  ['delete', SquareX, 'Delete selection', 'Del'],
]

/** The tools, undo, time and the camera, floating at the foot of the board. */
export function Dock(): ReactElement {
  return (
    <Toolbar className="dock card" aria-label="Tools">
      <div className="group">
        {TOOLS.map(([tool, Icon, tip, keys]) => (
          <ToolButton key={tool} tool={tool} data-tip={tip} data-keys={keys}>
            <Icon />
          </ToolButton>
        ))}
      </div>
      <div className="group">
        <UndoButton data-tip="Undo" data-keys="Ctrl Z">
          <Undo2 />
        </UndoButton>
        <RedoButton data-tip="Redo" data-keys="Ctrl Y">
          <Redo2 />
        </RedoButton>
      </div>
      <div className="group">
        <IfRoom name="reset" />
        <IfRoom name="stepBack" />
        <IfRoom name="timeline" />
      </div>
      <div className="group">
        <FitButton data-tip="Fit to the window" data-keys="F">
          <Scan />
        </FitButton>
        <IfRoom name="follow" />
      </div>
    </Toolbar>
  )
}

/** What can be done to the selection, or to the pattern about to be placed. */
export function EditBar(): ReactNode {
  const { selecting, placing } = useBoardState(({ tool, selection, brush }) => ({
    selecting: tool === 'select' || selection !== null,
    placing: tool === 'draw' && brush !== null,
  }))
  if (!selecting && !placing) return null
  return (
    <Toolbar className="edit-bar card" aria-label={selecting ? 'Selection' : 'Placing'}>
      {(selecting ? SELECTION_EDITS : TURNS).map(([action, Icon, tip, keys]) => (
        <EditButton key={action} action={action} data-tip={tip} data-keys={keys}>
          <Icon />
        </EditButton>
      ))}
    </Toolbar>
  )
}
