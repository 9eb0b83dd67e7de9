import {
  CellSizeSelect,
  ClearButton,
  ColorModeSelect,
  DebugToggle,
  Inspector,
  LifeBoard,
  LifeProvider,
  PatternPicker,
  PlayButton,
  Readout,
  SettleStatus,
  StepButton,
  Toolbar,
  useCreateBoard,
} from 'lifeboard'
import 'lifeboard/styles.css'
import type { ReactElement } from 'react'

const DIEHARD = '6bo$2o$bo3b3o!'

export function PatternApplet(): ReactElement {
  const board = useCreateBoard({ pattern: DIEHARD, topology: 'torus', stopWhen: 'still' })
  return (
    <LifeProvider board={board}>
      <Toolbar>
        <PlayButton />
        <StepButton />
        <ClearButton />
        <DebugToggle />
        <ColorModeSelect />
        <CellSizeSelect />
        <PatternPicker />
      </Toolbar>
      <LifeBoard style={{ marginBottom: 8 }} />
      <Readout />
      <SettleStatus />
      <Inspector />
    </LifeProvider>
  )
}
