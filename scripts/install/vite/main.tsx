import { LifeBoard, LifeError, PlayButton, type LifeBoardProps } from 'lifeboard'
import { catalog } from 'lifeboard/catalog'
import * as engine from 'lifeboard/engine'
import 'lifeboard/styles.css'
import { StrictMode, version } from 'react'
import { createRoot } from 'react-dom/client'

// @ts-expect-error The types are real, and have not decayed to `any`.
export const mistyped: LifeBoardProps = { topology: 'cube' }

if (engine.LifeError !== LifeError) throw new Error('The entries do not share one engine.')

const gun = engine.parsePattern(catalog.find(({ id }) => id === 'gosper-glider-gun')?.rle ?? '')
const style = { width: 400 }

createRoot(document.getElementById('root') as HTMLElement).render(
  <StrictMode>
    <h1>React {version}</h1>
    <LifeBoard pattern={gun} defaultRunning style={style}>
      <PlayButton />
    </LifeBoard>
    <LifeBoard pattern={gun} algorithm="hashlife" defaultRunning style={style} />
  </StrictMode>,
)
