import {
  EditButton,
  Forecast,
  LifeBoard,
  LifeProvider,
  PlayButton,
  Toolbar,
  UndoButton,
  useCreateBoard,
} from 'lifeboard'
import { parsePattern } from 'lifeboard/engine'
import 'lifeboard/styles.css'
import { useEffect, type ReactElement } from 'react'

const TASKS = [
  {
    goal: 'Stop the stream',
    help: 'Move the eater into the gliders’ path, until the forecast says “Period 30”. Then place it.',
    pattern:
      '24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!',
    brush: parsePattern('2o$obo$2bo$2b2o!'),
    view: { x: -2, y: -6, width: 56, height: 44 },
  },
  {
    goal: 'Make a block',
    help: 'Move the second glider, and time it with [ and ], until the forecast says “Leaves a block”.',
    pattern: 'bo$2bo$3o!',
    brush: parsePattern('bo$o$3o!'),
    view: { x: -6, y: -12, width: 28, height: 24 },
  },
]

export function BuildByForecast(): ReactElement {
  return (
    <>
      {TASKS.map((task) => (
        <Task key={task.goal} {...task} />
      ))}
    </>
  )
}

function Task({ goal, help, pattern, brush, view }: (typeof TASKS)[number]): ReactElement {
  const board = useCreateBoard({ pattern, defaultView: view })
  useEffect(() => board.setBrush(brush), [board, brush])
  return (
    <LifeProvider board={board}>
      <p>
        <b>{goal}.</b> {help}
      </p>
      <LifeBoard aria-label={goal} style={{ height: 360 }}>
        <Forecast />
      </LifeBoard>
      <Toolbar aria-label={`${goal}: controls`}>
        <EditButton action="retreat" />
        <EditButton action="advance" />
        <UndoButton />
        <PlayButton />
      </Toolbar>
    </LifeProvider>
  )
}
