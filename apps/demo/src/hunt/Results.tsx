import { useMemo, type ReactElement } from 'react'
import { create } from 'zustand'
import { PanelList } from '../panel/PanelList'
import { Choice } from '../shell/Choice'
import { plural, spell } from '../words'
import type { Hunt } from './hunt'
import { FindRow, SoupRow } from './rows'

const ROW_HEIGHT = 56
const INTRODUCTION =
  'A soup is a small square of random cells. The hunt runs thousands until they settle, and counts what is left. Pick a find to watch it form.'

const VIEWS = {
  commonest: 'Commonest finds first',
  rarest: 'Rarest finds first',
  moving: 'Oscillators and spaceships',
  longest: 'Longest-lived soups',
  unsettled: 'Unsettled soups',
}
type View = keyof typeof VIEWS

/** It outlasts the panel, which closes on a phone whenever a soup opens. */
const useView = create<View>(() => 'commonest')

/** A hunt's finds, or some of its soups. */
export function Results({ hunt }: { hunt: Hunt }): ReactElement {
  const view = useView()
  const { soups, objects, longest, unsettled, unsettledCount } = hunt.haul
  const finds = useMemo(() => {
    if (view === 'moving') return objects.filter(({ apgcode }) => !apgcode.startsWith('xs'))
    return view === 'rarest' ? objects.toReversed() : objects
  }, [objects, view])
  const fewest = objects.at(-1)?.count
  const list = {
    className: 'hunt-list',
    label: VIEWS[view],
    rowHeight: ROW_HEIGHT,
    whenEmpty: soups === 0 ? INTRODUCTION : 'None so far.',
  }

  return (
    <>
      {soups > 0 && (
        <Choice
          className="hunt-view"
          label="Show"
          value={view}
          options={{ ...VIEWS, unsettled: `${VIEWS.unsettled} (${spell(unsettledCount)})` }}
          onChange={(view) => useView.setState(view)}
        />
      )}
      {view === 'unsettled' && unsettledCount > 0 && (
        <p className="hint">
          These outran the hunt’s limits, and some may grow for ever. Their objects are not counted.
          {unsettledCount > unsettled.length && ` The first ${spell(unsettled.length)} are listed.`}
        </p>
      )}
      {view === 'longest' ? (
        <PanelList {...list} rows={longest}>
          {({ soup, generations }) => (
            <SoupRow
              key={soup}
              hunt={hunt}
              soup={soup}
              fate={`Settles after ${plural(generations, 'generation')}`}
            />
          )}
        </PanelList>
      ) : view === 'unsettled' ? (
        <PanelList {...list} rows={unsettled}>
          {(soup) => <SoupRow key={soup} hunt={hunt} soup={soup} fate="Did not settle" />}
        </PanelList>
      ) : (
        <PanelList {...list} rows={finds}>
          {(find) => (
            <FindRow
              key={find.apgcode}
              hunt={hunt}
              find={find}
              isRarest={find.count === fewest && fewest < objects[0].count}
            />
          )}
        </PanelList>
      )}
    </>
  )
}
