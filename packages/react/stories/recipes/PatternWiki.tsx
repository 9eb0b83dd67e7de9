import { LifePlayer, PatternPreview } from 'lifeboard'
import { catalog } from 'lifeboard/catalog'
import 'lifeboard/styles.css'
import { useState, type ReactElement } from 'react'

const CSS = `
.wiki { display: flex; flex-wrap: wrap; align-items: start; gap: 16px 24px }
.wiki nav { flex: 1 0 180px; max-height: 420px; overflow: auto }
.wiki nav button {
  display: flex; align-items: center; gap: 10px; width: 100%; padding: 6px 8px;
  border: 0; border-radius: 8px; background: none; color: inherit; font: inherit; text-align: start;
}
.wiki nav button[aria-current='true'] { background: rgb(128 128 128 / 0.18) }
.wiki nav svg { flex: none; width: 32px; height: 32px }
.wiki article { flex: 100 1 300px; min-width: 0 }
.wiki h2 { margin: 0 }
`

const pages = catalog.filter(({ category }) => ['glider', 'periodic'].includes(category))

export function PatternWiki(): ReactElement {
  const [page, setPage] = useState(pages[0])
  return (
    <div className="wiki">
      <style>{CSS}</style>
      <article>
        <h2>{page.name}</h2>
        <p>{page.description}</p>
        <LifePlayer key={page.id} pattern={page.rle} aria-label={page.name} defaultRunning />
      </article>
      <nav aria-label="Patterns">
        {pages.map((each) => (
          <button key={each.id} aria-current={each === page} onClick={() => setPage(each)}>
            <PatternPreview pattern={each.rle} />
            {each.name}
          </button>
        ))}
      </nav>
    </div>
  )
}
