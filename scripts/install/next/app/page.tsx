import { LifeBoard, PatternPreview } from 'lifeboard'
import { catalog } from 'lifeboard/catalog'
import { identify, patternToSvg } from 'lifeboard/engine'
import type { ReactElement } from 'react'

const style = { width: 400 }

/** A server component, which reads the catalogue and runs the engine itself. */
export default function Page(): ReactElement {
  const [pattern] = catalog.filter(({ id }) => id === 'pentadecathlon')
  return (
    <main>
      <h1>{`${pattern.name}, period ${identify(pattern.rle).period}`}</h1>
      <LifeBoard pattern={pattern.rle} defaultRunning style={style} />
      <LifeBoard soup algorithm="hashlife" defaultRunning style={style} />
      <LifeBoard
        interactive={false}
        pattern={'#Life 1.06\n0 0\n1 0\n2 0\n3 0\n4 0\n5 0\n6 0'}
        style={style}
      />
      <PatternPreview pattern={'x = 1, y = 1, rule = WireWorld\nC!'} style={style} />
      <p dangerouslySetInnerHTML={{ __html: patternToSvg(pattern.rle, { title: 'Thumbnail' }) }} />
    </main>
  )
}
