import {
  CellLayer,
  NeighbourCounts,
  useBoardState,
  useCreateBoard,
  type CellList,
  type Point,
} from 'lifeboard'
import { useState, type ReactElement } from 'react'
import { Button } from '../shell/Button'
import { Figure, Page } from './Page'
import { SMALL_BOARD, type Question } from './questions'
import { Badge, Score } from './Score'
import { includes, judge, reasonFor, type Judged } from './verdicts'

/** One question: the user draws the next generation, and is then shown the real one, marked. */
export function Prediction({
  question,
  onNext,
}: {
  question: Question
  onNext(): void
}): ReactElement {
  const { title, tip, cells } = question
  const [guess, setGuess] = useState<CellList>([])
  const [judged, setJudged] = useState<Judged[]>()
  const shown = { ...SMALL_BOARD, cells, readOnly: true, onCellClick: pick }
  const now = useCreateBoard(shown)
  const next = useCreateBoard(shown)
  const guessed = useCreateBoard({ ...SMALL_BOARD, cells: guess, onCellsChange: setGuess })
  const inspection = useBoardState((state) => state.inspection, now)

  /** Before the check, a click on either board changes the guess. After it, a click asks why. */
  function pick({ x, y }: Point): void {
    if (judged) explain({ x, y })
    else if (includes(guess, x, y)) setGuess(guess.filter((cell) => !includes([cell], x, y)))
    else setGuess([...guess, [x, y]])
  }

  function explain(cell: Point): void {
    now.inspect(cell.x, cell.y).catch(now.report)
  }

  async function check(): Promise<void> {
    await next.goTo(1)
    const verdicts = judge(guess, [...(await next.getPattern()).cells()])
    const mistake = verdicts.find(({ verdict }) => verdict !== 'right')
    setJudged(verdicts)
    if (mistake) explain(mistake)
  }

  const outline = inspection && (
    <rect
      className="lesson-outline"
      x={inspection.x + 0.03}
      y={inspection.y + 0.03}
      width={0.94}
      height={0.94}
    />
  )
  return (
    <Page
      title={title}
      task={judged ? 'Click any cell to ask why.' : 'Click each cell that will be alive next.'}
      remark={
        judged ? (
          <>
            <Score judged={judged} />
            {inspection && reasonFor(inspection)}
          </>
        ) : (
          `Tip: ${tip}`
        )
      }
      buttons={
        <Button className="primary" action={judged ? onNext : check}>
          {judged ? 'Next' : 'Check'}
        </Button>
      }
    >
      <Figure name="Now" board={now}>
        <NeighbourCounts hints={Boolean(judged)} />
        <CellLayer>{outline}</CellLayer>
      </Figure>
      {judged ? (
        <Figure key="answer" name="What happens" board={next}>
          <CellLayer>
            {judged.map(({ x, y, verdict }) => (
              <Badge
                key={`${x} ${y}`}
                verdict={verdict}
                x={x + 0.2}
                y={y + 0.2}
                width={0.6}
                height={0.6}
              />
            ))}
            {outline}
          </CellLayer>
        </Figure>
      ) : (
        <Figure key="guess" name="Your guess" board={guessed}>
          <CellLayer>
            {cells.map(([x, y]) => (
              <circle
                key={`${x} ${y}`}
                className="lesson-trace"
                cx={x + 0.5}
                cy={y + 0.5}
                r={0.08}
              />
            ))}
          </CellLayer>
        </Figure>
      )}
    </Page>
  )
}
