import {
  LifeBoard,
  PlayButton,
  Readout,
  ResetButton,
  SettleStatus,
  StepButton,
  Toolbar,
  type BoardOptions,
} from 'lifeboard'
import type { ReactElement } from 'react'
import { Stage } from './Stage'

/** A board with Go, Step and Reset, and then the controls that a story is about. */
export const withControls = (options: BoardOptions, controls: ReactElement): ReactElement => (
  <Stage options={options}>
    <Toolbar>
      <PlayButton />
      <StepButton />
      <ResetButton />
      {controls}
    </Toolbar>
    <LifeBoard style={{ height: 360, marginBottom: 8 }} />
    <div style={{ display: 'flex', flexWrap: 'wrap', justifyContent: 'space-between' }}>
      <Readout />
      <SettleStatus />
    </div>
  </Stage>
)
