import { Analysis, PopulationChart } from 'lifeboard'
import type { ReactElement } from 'react'
import { HuntOffer } from '../hunt/HuntOffer'
import { Why } from '../lesson/Why'
import { useUi } from '../ui'
import { NamesSwitch } from './NamesSwitch'

export function Analyse(): ReactElement {
  const { HuntPage } = useUi()
  if (HuntPage) return <HuntPage />
  return (
    <>
      <h3>Population by generation</h3>
      <PopulationChart />
      <h3>What is this?</h3>
      <NamesSwitch />
      <p className="hint">
        Identify names a pattern, and tells what will become of it. Census counts the objects in
        settled ash. Both take the selection, if there is one.
      </p>
      <Analysis />
      <Why />
      <HuntOffer />
    </>
  )
}
