import type { CellList, Inspection } from 'lifeboard'

/** A cell that was picked and lives, lives but was not picked, or was picked but does not live. */
export type Verdict = 'right' | 'missed' | 'wrong'

export interface Judged {
  x: number
  y: number
  verdict: Verdict
}

export const includes = (cells: CellList, x: number, y: number): boolean =>
  cells.some((cell) => cell[0] === x && cell[1] === y)

/** A verdict on each cell that is in the guess or in the answer. */
export const judge = (guess: CellList, answer: CellList): Judged[] => [
  ...answer.map(([x, y]): Judged => ({
    x,
    y,
    verdict: includes(guess, x, y) ? 'right' : 'missed',
  })),
  ...guess
    .filter(([x, y]) => !includes(answer, x, y))
    .map(([x, y]): Judged => ({ x, y, verdict: 'wrong' })),
]

const REASONS: Partial<Record<Inspection['fate'], string>> = {
  loneliness: 'dies of loneliness',
  overcrowding: 'dies of overcrowding',
  survival: 'survives',
  birth: 'is born',
}

/** "The outlined cell has 1 live neighbour, so it dies of loneliness." */
export const reasonFor = ({ neighbours: { length }, fate }: Inspection): string =>
  `The outlined cell has ${length} live neighbour${length === 1 ? '' : 's'}, so it ${REASONS[fate] ?? 'stays empty'}.`
