import { Analysis } from 'lifeboard'
import { lazy, Suspense, type ReactElement } from 'react'

const PopulationChart = lazy(() =>
  import('./PopulationChart').catch(() => ({
    default: () => <p className="hint">The chart could not be loaded. Reload to try again.</p>,
  })),
)

export function Analyse(): ReactElement {
  return (
    <>
      <h3>Population by generation</h3>
      <div className="chart">
        <Suspense>
          <PopulationChart />
        </Suspense>
      </div>
      <h3>What is this?</h3>
      <p className="hint">
        Identify tells a still life, an oscillator or a spaceship. Census counts the objects in
        settled ash. Both take the selection, if there is one.
      </p>
      <Analysis />
    </>
  )
}
