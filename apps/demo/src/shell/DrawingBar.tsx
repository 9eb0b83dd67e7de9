import {
  Measure,
  SymmetrySelect,
  Toolbar,
  ToolButton,
  useBoard,
  useBoardState,
  type BoardState,
} from 'lifeboard'
import { X } from 'lucide-react'
import { useEffect, type ReactNode } from 'react'
import { useIsCanvas } from '../preferences'
import { Button } from './Button'
import { isShape, SHAPES, showDrawingBar, useDrawingBar } from './tools'

/** A symmetry changes what drawing does, so it is never on with the bar out of sight. */
function isWanted({ tool, brush, symmetry, inspecting }: BoardState, asked: boolean): boolean {
  if (inspecting || (tool === 'draw' && brush)) return false
  if (tool === 'draw' || tool === 'erase') return symmetry !== 'none' || (asked && tool === 'draw')
  return isShape(tool)
}

/** The line, box and fill tools, and symmetry. It stays away until Draw is pressed, or one of them is picked by its key. */
export function DrawingBar(): ReactNode {
  const board = useBoard()
  const isCanvas = useIsCanvas()
  const asked = useDrawingBar() && isCanvas
  const wanted = useBoardState((state) => isWanted(state, asked))

  // The plane's centre may be far out of view, and so would all the images of what is drawn.
  useEffect(
    () =>
      board.subscribe(({ symmetry, topology, cellAt }, before) => {
        const isPicked = symmetry !== 'none' && before.symmetry === 'none'
        if (isPicked && topology === 'infinite' && cellAt(0, 0) === undefined)
          board.setCamera({ x: 0.5, y: 0.5 })
      }),
    [board],
  )

  function close(): void {
    showDrawingBar(false)
    board.setSymmetry('none')
    board.setTool('draw')
  }

  if (!wanted) return null
  return (
    <div className="edit-bar card drawing">
      <Measure className="measure" />
      <Toolbar aria-label="Drawing">
        {isCanvas &&
          SHAPES.map(({ tool, Icon, tip, key }) => (
            <ToolButton key={tool} tool={tool} data-tip={tip} data-keys={key}>
              <Icon />
            </ToolButton>
          ))}
        <SymmetrySelect data-tip="Symmetry" />
        <Button aria-label="Back to plain drawing" data-tip="Back to plain drawing" action={close}>
          <X />
        </Button>
      </Toolbar>
    </div>
  )
}
