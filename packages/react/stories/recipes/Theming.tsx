import {
  LifeBoard,
  LifeProvider,
  PlayButton,
  RandomizeButton,
  SpeedSlider,
  Toolbar,
  useCreateBoard,
} from 'lifeboard'
import 'lifeboard/styles.css'
import type { ReactElement } from 'react'
import './Theming.css'

export function Theming(): ReactElement {
  const board = useCreateBoard({ topology: 'torus', soup: true, defaultRunning: true })
  return (
    <div className="moss">
      <LifeProvider board={board}>
        <Toolbar>
          <PlayButton />
          <RandomizeButton />
          <SpeedSlider />
        </Toolbar>
        <LifeBoard />
      </LifeProvider>
    </div>
  )
}
