import {
  forwardRef,
  memo,
  useEffect,
  useImperativeHandle,
  useRef,
  useState,
  type HTMLAttributes,
  type KeyboardEvent,
  type CSSProperties,
} from 'react'
import { insidesOf } from '../board/createBoard'
import { useControlLabels } from './useControlLabels'
import { classes } from './classes'
import { useBoard, useBoardState } from './hooks'
import { activate, announceClick } from '../input/gesture'
import { ARROWS } from '../input/shortcuts'
import { cssColor } from '../render/colors'
import { showBoardIn } from './mountCanvas'
import { useRestyle } from './useRestyle'
import { clamp, isSmallGrid, SMALL_SIDE } from '../board/core/camera/camera'

/** The provider's board as real checkboxes, for finite boards up to 64×64. It is one tab stop. */
export const LifeCheckboxGrid = forwardRef<HTMLDivElement, HTMLAttributes<HTMLDivElement>>(
  function LifeCheckboxGrid({ className, ...props }, ref) {
    const insides = insidesOf(useBoard())
    const labels = useControlLabels()
    const grid = useBoardState((state) =>
      state.grid && isSmallGrid(state.grid) ? state.grid : null,
    )
    const root = useRef<HTMLDivElement>(null)
    const [focused, setFocused] = useState({ x: 0, y: 0 })
    useImperativeHandle(ref, () => root.current as HTMLDivElement, [])
    useEffect(() => showBoardIn(root.current as HTMLDivElement, insides), [insides])

    const { columns = 0, rows = 0 } = grid ?? {}
    const stop = { x: Math.min(focused.x, columns - 1), y: Math.min(focused.y, rows - 1) }

    function moveFocus(event: KeyboardEvent): void {
      const step =
        ARROWS[event.key] ?? { Home: { x: -columns, y: 0 }, End: { x: columns, y: 0 } }[event.key]
      if (!step || event.altKey) return
      event.preventDefault()
      const [x, y] = [clamp(stop.x + step.x, 0, columns - 1), clamp(stop.y + step.y, 0, rows - 1)]
      root.current?.querySelectorAll('input')[y * columns + x].focus()
    }

    return (
      <div
        {...(grid && { role: 'grid', 'aria-label': labels.checkboxGrid, onKeyDown: moveFocus })}
        data-state={grid ? 'ready' : 'too-large'}
        {...props}
        ref={root}
        className={classes('life-checkboxes', className)}
      >
        {!grid && <p>{labels.checkboxGridTooLarge(SMALL_SIDE)}</p>}
        {Array.from({ length: rows }, (_, y) => (
          <Row
            key={y}
            y={y}
            columns={columns}
            tabStop={y === stop.y ? stop.x : -1}
            onFocus={setFocused}
          />
        ))}
      </div>
    )
  },
)

interface RowProps {
  y: number
  columns: number
  tabStop: number
  onFocus(cell: { x: number; y: number }): void
}

/** Each row subscribes by itself, so a generation re-renders only the rows that changed. */
const Row = memo(function Row({ y, columns, tabStop, onFocus }: RowProps) {
  const board = useBoard()
  const labels = useControlLabels()
  const row = useRef<HTMLDivElement>(null)
  const bare = useRestyle(row)
  const cells = useBoardState(({ cellAt }) =>
    Array.from({ length: columns }, (_, x) => cellAt(x, y) ?? 0),
  )
  const highlighted = useBoardState(
    ({ inspection }) =>
      inspection?.neighbours.filter((cell) => cell.y === y).map(({ x }) => x) ?? [],
  )
  const readOnly = useBoardState((state) => state.readOnly)
  const { states, stateInfo } = useBoardState(({ states, stateInfo }) => ({ states, stateInfo }))
  // Under a hexagonal rule, rows are staggered so that a box touches just its six neighbours.
  const indent = useBoardState(({ geometry, grid }) =>
    grid ? (grid.rows - 1 - y) * geometry.slant[0] : 0,
  )
  const paddingLeft = indent
    ? `calc(${indent} * (var(--life-checkbox-size, 22px) + 2px))`
    : undefined
  // On triangles, rows are taller, so that a box touches just the three with which it shares a side.
  const rowBeside = useBoardState(({ geometry }) => geometry.rowBeside)
  const placeInRow = (x: number): CSSProperties | undefined =>
    rowBeside && {
      height: 'calc(1.5 * var(--life-checkbox-size, 22px))',
      alignItems: rowBeside(x, y) < y ? 'start' : 'end',
    }

  function toggle(x: number): void {
    if (!announceClick(board, { x, y })) return
    // A box cannot be dragged, so it toggles under the tools that need a drag.
    activate(board, { x, y }, board.getState().tool === 'erase' ? 'erase' : 'draw')
  }

  return (
    <div ref={row} role="row" style={bare ? {} : { display: 'flex', paddingLeft }}>
      {!bare &&
        cells.map((state, x) => (
          <span
            key={x}
            role="gridcell"
            style={placeInRow(x)}
            data-highlighted={highlighted.includes(x) ? '' : undefined}
          >
            <input
              type="checkbox"
              aria-label={labels.checkbox(y + 1, x + 1)}
              aria-readonly={readOnly || undefined}
              checked={state > 0}
              {...(states > 2 &&
                state > 0 && {
                  title: labels.stateName(state, stateInfo?.[state]?.name),
                  style: {
                    accentColor:
                      stateInfo?.[state]?.color ?? (state > 1 ? cssColor('dying') : undefined),
                  },
                })}
              tabIndex={x === tabStop ? 0 : -1}
              onFocus={() => onFocus({ x, y })}
              onChange={() => toggle(x)}
            />
          </span>
        ))}
    </div>
  )
})
