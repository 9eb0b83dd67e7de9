import {
  ClearButton,
  IntervalInput,
  LifeCheckboxGrid,
  LifeProvider,
  PlayButton,
  SpeedSlider,
  StepButton,
  Toolbar,
  useCreateBoard,
} from 'lifeboard'
import 'lifeboard/styles.css'
import type { ReactElement } from 'react'

const GLIDER = 'bo$2bo$3o!'

export function CheckboxApplet(): ReactElement {
  const board = useCreateBoard({ pattern: GLIDER, columns: 24, rows: 12, defaultSpeed: 2 })
  return (
    <LifeProvider board={board}>
      <Toolbar>
        <PlayButton />
        <StepButton />
        <ClearButton />
        <IntervalInput />
        <SpeedSlider />
      </Toolbar>
      <LifeCheckboxGrid />
    </LifeProvider>
  )
}
