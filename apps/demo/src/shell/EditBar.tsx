import {
  EditButton,
  Measure,
  StatePicker,
  Toolbar,
  useBoard,
  useBoardState,
  type BoardState,
  type EditAction,
} from 'lifeboard'
import {
  Check,
  ChevronsLeft,
  ChevronsRight,
  ClipboardPaste,
  Contrast,
  Copy,
  Crop,
  FlipHorizontal2,
  FlipVertical2,
  RotateCcwSquare,
  RotateCwSquare,
  Scissors,
  Shuffle,
  SquareX,
  X,
  type LucideIcon,
} from 'lucide-react'
import type { ReactNode } from 'react'
import { Button } from './Button'
import { useIsPhone } from './layout'
import { isShape } from './tools'

type Edit = [EditAction, LucideIcon, tip: string, keys?: string]
const TURNS: Edit[] = [
  ['rotate-left', RotateCcwSquare, 'Rotate left', 'Shift R'],
  ['rotate-right', RotateCwSquare, 'Rotate right', 'R'],
  // These icons are named for their mirror line, and not for the way that the cells go.
  ['flip-horizontal', FlipVertical2, 'Flip horizontally', 'X'],
  ['flip-vertical', FlipHorizontal2, 'Flip vertically', 'Y'],
  ['retreat', ChevronsLeft, 'One generation earlier', '['],
  ['advance', ChevronsRight, 'One generation later', ']'],
]
const SELECTION_EDITS: Edit[] = [
  ['copy', Copy, 'Copy', 'Ctrl C'],
  ['cut', Scissors, 'Cut', 'Ctrl X'],
  ['paste', ClipboardPaste, 'Paste', 'Ctrl V'],
  ...TURNS,
  ['randomize', Shuffle, 'Fill at random'],
  ['invert', Contrast, 'Invert', 'I'],
  ['crop', Crop, 'Clear outside', 'K'],
  ['delete', SquareX, 'Delete selection', 'Del'],
]

const CLICK = matchMedia('(pointer: coarse)').matches ? 'Tap' : 'Click'

/** What a click would do with the pattern in hand. */
function hintFor({ brush, pasting, grid }: BoardState): string {
  const { width = 0, height = 0 } = brush?.bounds ?? {}
  if (grid && grid.topology !== 'bounded' && (width > grid.columns || height > grid.rows))
    return 'Too large: it would wrap onto itself'
  return pasting ? `${CLICK} to place` : `${CLICK} to flip cells on or off`
}

/** What can be done to the selection, to the pattern about to be placed, or to the pen. */
export function EditBar(): ReactNode {
  const board = useBoard()
  const hint = useBoardState(hintFor)
  const { selecting, placing, drawsStates } = useBoardState(
    ({ tool, selection, brush, states, inspecting }) => ({
      selecting: tool === 'select' || selection !== null,
      placing: tool === 'draw' && brush !== null && !inspecting,
      drawsStates: (tool === 'draw' || isShape(tool)) && states > 2,
    }),
  )
  if (!selecting && !placing) return drawsStates && <StatePicker className="edit-bar card states" />
  return (
    <div className="edit-bar card">
      {selecting ? <Measure className="measure" /> : <p role="status">{hint}</p>}
      <Toolbar aria-label={selecting ? 'Selection' : 'Placing'}>
        {(selecting ? SELECTION_EDITS : TURNS).map(([action, Icon, tip, keys]) => (
          <EditButton key={action} action={action} data-tip={tip} data-keys={keys}>
            <Icon />
          </EditButton>
        ))}
        {!selecting && <PlaceButton />}
        {!selecting && (
          <Button
            aria-label="Cancel placing"
            data-tip="Cancel placing"
            data-keys="Esc"
            action={() => board.setBrush(null)}
          >
            <X />
          </Button>
        )}
      </Toolbar>
    </div>
  )
}

/** The pattern waits where it was aimed while the mouse is on this bar. A phone has the forecast's handle instead. */
function PlaceButton(): ReactNode {
  const board = useBoard()
  const isAimed = useBoardState(({ cursor }) => cursor !== null)
  if (useIsPhone()) return null

  async function place(): Promise<void> {
    const { cursor } = board.getState()
    if (cursor) await board.place(cursor.x, cursor.y)
  }

  const label = 'Place it as shown'
  return (
    <Button aria-label={label} data-tip={label} disabled={!isAimed} action={place} once>
      <Check />
    </Button>
  )
}
