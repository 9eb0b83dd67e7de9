import { LifeProvider, PlayButton, useCreateBoard } from 'lifeboard'
import type { ReactElement } from 'react'
import { Button } from '../shell/Button'
import { Figure, Page } from './Page'
import { GLIDER, SMALL_BOARD } from './questions'

const SIDE = 10

/** The last question's shape, left to run. */
export function Ending({ onAgain, onClose }: { onAgain(): void; onClose(): void }): ReactElement {
  const board = useCreateBoard({
    ...SMALL_BOARD,
    topology: 'torus',
    columns: SIDE,
    rows: SIDE,
    cells: GLIDER,
    defaultRunning: true,
    defaultSpeed: 3,
  })
  return (
    <Page
      title="That is the whole game"
      task="Use the same four rules again and again, and that last shape walks."
      remark="Nobody told it how. What will your own shapes do?"
      buttons={
        <>
          <LifeProvider board={board}>
            <PlayButton />
          </LifeProvider>
          <Button action={onAgain}>Start again</Button>
          <Button className="primary" action={onClose}>
            Finish
          </Button>
        </>
      }
    >
      <Figure name="It is called a glider" board={board} interactive={false} />
    </Page>
  )
}
