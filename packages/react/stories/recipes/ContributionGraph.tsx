import {
  LifeBoard,
  LifeProvider,
  PlayButton,
  ResetButton,
  Toolbar,
  useCreateBoard,
} from 'lifeboard'
import { createPattern } from 'lifeboard/life'
import 'lifeboard/styles.css'
import type { ReactElement } from 'react'

const GREENS = ['#9be9a8', '#40c463', '#30a14e', '#216e39']

/** Made-up commits for each day of 53 weeks. The first two weeks are quiet, and stay in the picture. */
const COMMITS = Array.from({ length: 7 }, (_, day) =>
  Array.from({ length: 53 }, (_, week) =>
    week < 2 ? 0 : Math.max(0, ((week * week * 7 + day * day * 13 + week * day * 5) % 11) - 6),
  ),
)

const pattern = createPattern({
  rows: COMMITS.map((days) => days.map((commits) => commits > 0)),
  topology: 'torus',
})

export function ContributionGraph(): ReactElement {
  const board = useCreateBoard({ pattern, columns: 53, rows: 7, defaultSpeed: 5 })
  return (
    <LifeProvider board={board}>
      <LifeBoard
        interactive={false}
        aria-label="A year of commits"
        look={{
          shape: 'rounded',
          gap: 0.2,
          color: (week, day) => GREENS[Math.max(1, COMMITS[day][week]) - 1],
        }}
      />
      <Toolbar>
        <PlayButton />
        <ResetButton />
      </Toolbar>
    </LifeProvider>
  )
}
