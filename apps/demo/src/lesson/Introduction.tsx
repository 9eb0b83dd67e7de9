import { NeighbourCounts, useCreateBoard, type CellList } from 'lifeboard'
import { useState, type ReactElement } from 'react'
import { Button } from '../shell/Button'
import { Figure, Page } from './Page'
import { drawn, SMALL_BOARD } from './questions'

/** A board to play with, which shows what the numbers mean. */
export function Introduction({ onNext }: { onNext(): void }): ReactElement {
  const [cells, onCellsChange] = useState<CellList>(drawn('...', '.O.'))
  const board = useCreateBoard({ ...SMALL_BOARD, cells, onCellsChange })
  return (
    <Page
      title="Meet the cells"
      task="A coloured cell is alive. The 8 cells around it are its neighbours. Each number says how many of a cell’s neighbours are alive."
      remark="The numbers decide what happens next. Can you make a green ring appear?"
      buttons={
        <Button className="primary" action={onNext}>
          I’m ready
        </Button>
      }
    >
      <Figure name="Click cells, and watch the numbers" board={board}>
        <NeighbourCounts />
      </Figure>
    </Page>
  )
}
