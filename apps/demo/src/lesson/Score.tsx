import type { ReactElement, SVGProps } from 'react'
import type { Judged, Verdict } from './verdicts'

/** Each verdict's words, and its sign: a tick, an exclamation mark or a cross. */
const VERDICTS: Record<Verdict, { words: string; sign: string }> = {
  right: { words: 'right', sign: 'm-5 0 3.5 4L5-4' },
  missed: { words: 'missed', sign: 'M0-6v6.5M0 6v0' },
  wrong: { words: 'too many', sign: 'm-4-4 8 8m0-8-8 8' },
}

export const Badge = ({
  verdict,
  ...props
}: { verdict: Verdict } & SVGProps<SVGSVGElement>): ReactElement => (
  <svg
    className="lesson-badge"
    viewBox="-12 -12 24 24"
    data-verdict={verdict}
    aria-hidden
    {...props}
  >
    <circle r={11} />
    <path d={VERDICTS[verdict].sign} />
  </svg>
)

/** How many cells have each verdict. It is also the key to the badges. */
export function Score({ judged }: { judged: Judged[] }): ReactElement {
  const perfect = judged.every(({ verdict }) => verdict === 'right')
  return (
    <p className="lesson-score">
      {(Object.keys(VERDICTS) as Verdict[]).map((verdict) => {
        const { length } = judged.filter((cell) => cell.verdict === verdict)
        return (
          length > 0 && (
            <span key={verdict}>
              <Badge verdict={verdict} />
              {perfect ? 'Exactly right!' : `${length} ${VERDICTS[verdict].words}`}{' '}
            </span>
          )
        )
      })}
    </p>
  )
}
