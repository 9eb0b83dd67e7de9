import { Markdown } from '@storybook/addon-docs/blocks'
import { memo, type ReactElement, type ReactNode } from 'react'
import type { Item } from '../../scripts/reference/item.ts'

export const titleOf = ({ name, kind }: Item): string => (kind === 'component' ? `<${name}>` : name)

/** Only functions share their names between entries. */
export const idOf = ({ name, kind, entries }: Item): string =>
  kind === 'function' ? `${entries[0]}/${name}` : name

/** One item, with its members. Each of `types` is a link wherever its code names it. */
export const Article = memo(function Article({
  item,
  types,
}: {
  item: Item
  types: Item[]
}): ReactElement {
  const linked = (code: string): ReactNode =>
    code.split(/\b([A-Z]\w+)/).map((word, index) =>
      word !== item.name && types.some(({ name }) => name === word) ? (
        <a key={index} href={`#${word}`}>
          {word}
        </a>
      ) : (
        word
      ),
    )
  return (
    <article id={idOf(item)} tabIndex={-1}>
      <header>
        <h2>{titleOf(item)}</h2>
        <small>{item.entries.join(', ') || (item.kind === 'type' && 'not exported')}</small>
      </header>
      {item.signature && <div className="signature">{linked(item.signature)}</div>}
      <Markdown options={{ forceBlock: true }}>{item.doc}</Markdown>
      {item.members.map(({ name, type, doc }) => (
        <div key={name} className="member">
          <div className="signature">
            <b>{name}</b>
            {linked(type)}
          </div>
          <Markdown options={{ forceBlock: true }}>{doc}</Markdown>
        </div>
      ))}
    </article>
  )
})
