import {
  GoToGeneration,
  RuleEditor,
  RuleInput,
  useBoard,
  useBoardState,
  type BoardState,
  type Grid,
  type RuleExample,
} from 'lifeboard'
import { useId, type ReactElement } from 'react'
import { LOOK_NAMES, type LookName } from '../looks'
import { prefer, useIsCanvas, usePreferences } from '../preferences'
import { useOpener } from '../services'
import { Button } from '../shell/Button'
import { Choice } from '../shell/Choice'
import { Overflow } from '../shell/movable'
import { useUi, type Size } from '../ui'
import { SoupSettings } from './Soup'

export function Settings(): ReactElement {
  const grid = useBoardState((state) => state.grid)
  const { theme, colorblind, look, stopWhen } = usePreferences()
  const isCanvas = useIsCanvas()
  const opener = useOpener()

  async function openExample({ pattern, speed }: RuleExample): Promise<void> {
    await opener.open(pattern)
    // Nobody chose this speed, so it lasts only for the visit.
    if (speed) usePreferences.setState({ speed })
  }

  return (
    <>
      <Overflow />
      <h3>Board</h3>
      <RuleInput />
      <RuleEditor open={openExample} />
      {grid && <SizeForm key={`${grid.columns}×${grid.rows}`} grid={grid} />}
      <h3>Run</h3>
      <GoToGeneration />
      <Choice
        label="Halt by itself"
        value={stopWhen}
        options={{
          still: 'When it is still',
          periodic: 'When still or repeating',
          never: 'Never',
        }}
        onChange={(stopWhen) => prefer({ stopWhen })}
      />
      <h3>Random soup</h3>
      <SoupSettings />
      <h3>Appearance</h3>
      <div className="pairs">
        <Choice
          label="Theme"
          value={theme}
          options={{ system: 'System', light: 'Light', dark: 'Dark' }}
          onChange={(theme) => prefer({ theme })}
        />
        {isCanvas && (
          <Choice
            label="Look"
            value={look}
            options={
              Object.fromEntries(LOOK_NAMES.map((name) => [name, name])) as Record<LookName, string>
            }
            onChange={(look) => prefer({ look })}
          />
        )}
      </div>
      {isCanvas && (
        <Choice
          label="Palette"
          value={colorblind ? 'colorblind' : 'default'}
          options={{ default: 'Standard', colorblind: 'Colour-blind safe' }}
          onChange={(palette) => prefer({ colorblind: palette === 'colorblind' })}
        />
      )}
    </>
  )
}

/** Whether the board has as many whole cells as there is room for, and is not zoomed out. */
function fillsStage({ grid, fills, cellSize, camera }: BoardState, stage: Size | null): boolean {
  if (!grid || !stage || !fills || camera.zoom < cellSize) return false
  const room = [stage.width, stage.height].map((pixels) => Math.floor(pixels / cellSize))
  const [columns, rows] = grid.topology === 'sphere' ? room.map(() => Math.min(...room)) : room
  return grid.columns === columns && grid.rows === rows
}

function SizeForm({ grid }: { grid: Grid }): ReactElement {
  const board = useBoard()
  const stage = useUi((ui) => ui.stage)
  const fills = useBoardState((state) => fillsStage(state, stage))
  const isCanvas = useIsCanvas()
  const id = useId()
  // Setting a filling board's cell size lays it squarely in the window, wherever the camera was.
  const fill = (): Promise<unknown> =>
    Promise.all([
      board.setGrid({ fill: true, recentre: true }),
      board.setCellSize(board.getState().cellSize),
    ])
  return (
    <form
      className="pairs"
      onSubmit={(event) => {
        event.preventDefault()
        const form = new FormData(event.currentTarget)
        const size = { columns: Number(form.get('columns')), rows: Number(form.get('rows')) }
        board.setGrid({ ...size, recentre: true }).catch(board.report)
      }}
    >
      {(['columns', 'rows'] as const).map((side) => (
        <div key={side} className="life-field">
          <label htmlFor={id + side}>{side === 'columns' ? 'Columns' : 'Rows'}</label>
          <input
            id={id + side}
            name={side}
            type="number"
            min={1}
            required
            defaultValue={grid[side]}
          />
        </div>
      ))}
      <Button type="submit">Resize</Button>
      <Button disabled={fills || !isCanvas} action={fill}>
        Fill the window
      </Button>
    </form>
  )
}
