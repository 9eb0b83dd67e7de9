import {
  ClearButton,
  EdgesSelect,
  Legend,
  LifeBoard,
  LifeProvider,
  PlayButton,
  Readout,
  SettleStatus,
  StepButton,
  Toolbar,
  useCreateBoard,
} from 'lifeboard'
import 'lifeboard/styles.css'
import type { ReactElement } from 'react'

const CHESHIRE_CAT = 'bo2bo$b4o$o4bo$ob2obo$o4bo$b4o!'

export function ColourHistoryApplet(): ReactElement {
  const board = useCreateBoard({
    pattern: CHESHIRE_CAT,
    colorMode: 'change',
    topology: 'bounded',
    columns: 30,
    rows: 18,
    defaultSpeed: 1,
    stopWhen: 'still',
  })
  return (
    <LifeProvider board={board}>
      <Toolbar>
        <PlayButton />
        <StepButton />
        <ClearButton />
        <EdgesSelect />
        <Readout />
      </Toolbar>
      <LifeBoard style={{ marginBottom: 8 }} />
      <Legend />
      <SettleStatus />
    </LifeProvider>
  )
}
