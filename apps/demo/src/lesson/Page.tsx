import { LifeBoard, LifeProvider, type Board } from 'lifeboard'
import {
  useEffect,
  useRef,
  type KeyboardEvent,
  type MouseEvent,
  type ReactElement,
  type ReactNode,
} from 'react'

interface PageProps {
  title: string
  task: string
  /** What the lesson has to say of what was just done. */
  remark?: ReactNode
  buttons: ReactNode
  /** One or two `<Figure>`s. */
  children: ReactNode
}

/** One button takes the place of another, which the second half of a double click must not press. */
const ignoreDoubleClick = (event: MouseEvent): void =>
  void (event.detail > 1 && event.stopPropagation())

/** One page of the lesson. The rules are always in sight. */
export function Page({ title, task, remark, buttons, children }: PageProps): ReactElement {
  const heading = useRef<HTMLHeadingElement>(null)
  useEffect(() => heading.current?.focus(), [])
  return (
    <>
      <hgroup>
        <h2 ref={heading} tabIndex={-1}>
          {title}
        </h2>
        <p>{task}</p>
      </hgroup>
      <div className="lesson-boards">{children}</div>
      <dl className="lesson-rules">
        <Rule name="Loneliness" fate="dies" count="1">
          With 0 or 1 around it, a cell dies.
        </Rule>
        <Rule name="Survival" fate="survives" count="2">
          With 2 or 3, it lives on.
        </Rule>
        <Rule name="Overcrowding" fate="dies" count="4">
          With 4 or more, it dies.
        </Rule>
        <Rule name="Birth" fate="born" count="3">
          With exactly 3, an empty cell is born.
        </Rule>
      </dl>
      <div className="lesson-end" onClickCapture={ignoreDoubleClick}>
        <div role="status">{remark}</div>
        {buttons}
      </div>
    </>
  )
}

interface RuleProps {
  name: string
  fate: 'dies' | 'survives' | 'born'
  /** The number on the cell that stands for it. */
  count: string
  children: ReactNode
}

/** A rule, beside a cell that is marked as the board would mark it. */
const Rule = ({ name, fate, count, children }: RuleProps): ReactElement => (
  <div>
    <dt>
      <svg viewBox="-50 -50 100 100" data-fate={fate} aria-hidden>
        {fate === 'born' && <circle r={39} />}
        {fate === 'dies' && <path d="M23 23 38 38M-23 23-38 38M23-23 38-38M-23-23-38-38" />}
        <text y={19}>{count}</text>
      </svg>
      {name}
    </dt>
    <dd>{children}</dd>
  </div>
)

/** A board's other keys would run, step or select it. */
function allowOnlyCursorKeys(event: KeyboardEvent): void {
  if (event.key !== ' ' && !event.key.startsWith('Arrow')) event.stopPropagation()
}

const LABELS = { boardHelp: 'Move with the arrow keys, and press Space to pick a cell.' }

interface FigureProps {
  name: string
  board: Board
  interactive?: boolean
  /** What lies over the cells. */
  children?: ReactNode
}

/** A board under its name. */
export const Figure = ({ name, board, interactive, children }: FigureProps): ReactElement => (
  <figure onKeyDownCapture={allowOnlyCursorKeys}>
    <figcaption>{name}</figcaption>
    <LifeProvider board={board} labels={LABELS}>
      <LifeBoard className="lesson-board" aria-label={name} interactive={interactive}>
        {children}
      </LifeBoard>
    </LifeProvider>
  </figure>
)
