import { useMemo, useState, type MouseEvent, type ReactElement } from 'react'
import { flushSync } from 'react-dom'
import type { Item, Kind } from '../../scripts/reference/item.ts'
import { Article, idOf, titleOf } from './Article'
import './reference.css'
import { search } from './search'

const SECTIONS: Record<Kind, string> = {
  component: 'Components',
  hook: 'Hooks',
  function: 'Functions',
  constant: 'Constants',
  type: 'Types',
  class: 'CSS classes',
  variable: 'CSS variables',
}
const KINDS = Object.keys(SECTIONS)

const inOrder = (a: Item, b: Item): number =>
  KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind) || a.name.localeCompare(b.name, 'en')

/** A search box, an index, and then each item. */
export function Reference({ items }: { items: Item[] }): ReactElement {
  const [query, setQuery] = useState('')
  const [entry, setEntry] = useState('')
  const types = useMemo(() => items.filter(({ kind }) => kind === 'type'), [items])
  const entries = [...new Set(items.flatMap((item) => item.entries))]
  const inEntry = items.filter((item) => !entry || item.entries.includes(entry)).sort(inOrder)
  const shown = search(inEntry, query)

  /** A link may lead to an item that the search has hidden. */
  function followLink(event: MouseEvent): void {
    const id = (event.target as Element).closest('a')?.hash.slice(1)
    if (!id) return
    event.preventDefault()
    if (!document.getElementById(id)) flushSync(() => (setQuery(''), setEntry('')))
    document.getElementById(id)?.scrollIntoView()
    document.getElementById(id)?.focus()
  }

  return (
    <div className="reference" onClick={followLink}>
      <div role="search">
        <input
          type="search"
          aria-label="Search the reference"
          placeholder="Search for a name or a word, such as undo"
          value={query}
          onChange={(event) => (setQuery(event.target.value), scrollTo(0, 0))}
        />
        <select aria-label="Entry" value={entry} onChange={(event) => setEntry(event.target.value)}>
          <option value="">Every entry</option>
          {entries.map((each) => (
            <option key={each}>{each}</option>
          ))}
        </select>
      </div>
      {query ? <p role="status">Found: {shown.length || 'nothing'}</p> : <Index items={shown} />}
      {shown.map((item) => (
        <Article key={idOf(item)} item={item} types={types} />
      ))}
    </div>
  )
}

function Index({ items }: { items: Item[] }): ReactElement {
  // Two entries may each have their own function of one name. Those stand side by side.
  const firsts = items.filter((item, index) => item.name !== items[index - 1]?.name)
  return (
    <nav aria-label="Index">
      <p>
        A board&apos;s <a href="#BoardOptions">options</a>, <a href="#Board">commands</a> and{' '}
        <a href="#BoardState">state</a> are good places to start.
      </p>
      {[...new Set(firsts.map(({ kind }) => kind))].map((kind) => (
        <section key={kind}>
          <h2>{SECTIONS[kind]}</h2>
          <div className="names">
            {firsts
              .filter((item) => item.kind === kind)
              .map((item) => (
                <a key={item.name} href={`#${idOf(item)}`}>
                  {titleOf(item)}
                </a>
              ))}
          </div>
        </section>
      ))}
    </nav>
  )
}
