import type { BoardOptions, CellList } from 'lifeboard'

/** Some cells whose next generation is to be predicted. */
export interface Question {
  title: string
  /** What to look out for. */
  tip: string
  cells: CellList
}

export const SIDE = 5

/** What all of the lesson's boards have in common. */
export const SMALL_BOARD = {
  topology: 'bounded',
  columns: SIDE,
  rows: SIDE,
  lockView: true,
  history: false,
} satisfies BoardOptions

/** The live cells of a picture, which starts one cell in from the board's corner. */
export const drawn = (...rows: string[]): CellList =>
  rows.flatMap((row, y) =>
    [...row].flatMap((mark, x) => (mark === 'O' ? [[x + 1, y + 1] as const] : [])),
  )

export const GLIDER = drawn('.O.', '..O', 'OOO')

export const QUESTIONS: Question[] = [
  {
    title: 'Who survives?',
    tip: 'The dots show who is alive now. Only one will last.',
    cells: drawn('O..', '.O.', '..O'),
  },
  {
    title: 'Who is born?',
    tip: 'Look for an empty cell with a 3.',
    cells: drawn('OO.', 'O..'),
  },
  {
    title: 'All at once',
    tip: 'Births and deaths happen at the same moment.',
    cells: drawn('...', 'OOO'),
  },
  {
    title: 'Too crowded',
    tip: 'Four neighbours are too many.',
    cells: drawn('.O.', 'OOO', '.O.'),
  },
  {
    title: 'A famous shape',
    tip: 'Take it one cell at a time.',
    cells: GLIDER,
  },
]
