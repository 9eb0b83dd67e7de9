import { GoToGeneration, RuleInput, useBoard, useBoardState, type Grid } from 'lifeboard'
import { useId, type ReactElement } from 'react'
import { prefer, usePreferences } from '../preferences'
import { Button } from '../shell/Button'
import { Choice } from '../shell/Choice'
import { Overflow } from '../shell/movable'

export function Settings(): ReactElement {
  const board = useBoard()
  const { grid, stopWhen } = useBoardState(({ grid, stopWhen }) => ({ grid, stopWhen }))
  const { theme, colorblind } = usePreferences()
  return (
    <>
      <Overflow />
      <h3>Board</h3>
      <RuleInput />
      {grid && <SizeForm key={`${grid.columns}×${grid.rows}`} grid={grid} />}
      <h3>Run</h3>
      <GoToGeneration />
      <Choice
        label="Halt by itself"
        value={stopWhen}
        options={{
          still: 'When the board is still',
          periodic: 'When it is still or repeats',
          never: 'Never',
        }}
        onChange={board.setStopWhen}
      />
      <h3>Appearance</h3>
      <div className="pairs">
        <Choice
          label="Theme"
          value={theme}
          options={{ system: 'System', light: 'Light', dark: 'Dark' }}
          onChange={(theme) => prefer({ theme })}
        />
        <Choice
          label="Palette"
          value={colorblind ? 'colorblind' : 'default'}
          options={{ default: 'Standard', colorblind: 'Colour-blind safe' }}
          onChange={(palette) => prefer({ colorblind: palette === 'colorblind' })}
        />
      </div>
    </>
  )
}

function SizeForm({ grid }: { grid: Grid }): ReactElement {
  const board = useBoard()
  const fills = useBoardState((state) => state.fills)
  const id = useId()
  return (
    <form
      className="pairs"
      onSubmit={(event) => {
        event.preventDefault()
        const form = new FormData(event.currentTarget)
        const size = { columns: Number(form.get('columns')), rows: Number(form.get('rows')) }
        board.setGrid(size).catch(board.report)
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
      <Button disabled={fills} action={() => board.setGrid({ fill: true })}>
        Fill the window
      </Button>
    </form>
  )
}
