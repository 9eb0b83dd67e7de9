import {
  LifeBoard,
  LifeProvider,
  PlayButton,
  Readout,
  Toolbar,
  useBoardState,
  useCreateBoard,
  type BoardState,
  type CellList,
} from 'lifeboard'
import 'lifeboard/styles.css'
import { useState, type ReactElement } from 'react'

const [COLUMNS, ROWS, MOVES, END] = [24, 16, 12, 60]
const PLAYERS = ['Red', 'Blue']
const OPENING: CellList = [7, 8, 9].flatMap((y) => [
  [8, y, 1],
  [15, y, 2],
])

/** How many cells each player has. A cell's state is its owner's number. */
function scoreOf({ cellAt }: BoardState): number[] {
  const states = Array.from({ length: COLUMNS * ROWS }, (_, at) =>
    cellAt(at % COLUMNS, Math.floor(at / COLUMNS)),
  )
  return PLAYERS.map((_, index) => states.filter((state) => state === index + 1).length)
}

export function ImmigrationGame(): ReactElement {
  const [moves, setMoves] = useState<CellList>([])
  const [turn, left] = [moves.length % 2, MOVES - moves.length]
  const board = useCreateBoard({
    rule: 'Immigration',
    columns: COLUMNS,
    rows: ROWS,
    readOnly: true,
    lockView: true,
    stopAt: END,
    cells: [...OPENING, ...moves],
    onCellClick({ x, y, state }) {
      if (left > 0 && state === 0) setMoves([...moves, [x, y, turn + 1]])
    },
  })
  const [red, blue] = useBoardState(scoreOf, board)
  const isOver = useBoardState(({ generation }) => generation >= END, board)
  const result = red === blue ? 'A draw.' : `${PLAYERS[Number(blue > red)]} wins.`

  function startAgain(): void {
    board.pause()
    setMoves([])
  }

  return (
    <LifeProvider board={board}>
      <p>
        Take turns to add a cell. Whoever has more after {END} generations wins.{' '}
        <output>{left > 0 ? `${PLAYERS[turn]} to move, ${left} left.` : isOver && result}</output>
      </p>
      <LifeBoard />
      <Toolbar>
        <PlayButton disabled={left > 0 || isOver} />
        <button className="life-button" onClick={startAgain}>
          New game
        </button>
        <b>
          Red {red}, Blue {blue}
        </b>
        <Readout />
      </Toolbar>
    </LifeProvider>
  )
}
